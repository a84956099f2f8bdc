package modulesource

import "testing"

func TestParse(t *testing.T) {
	for location, want := range map[string]Source{
		"modules":                             {Resource, "modules", "", ""},
		"what?.zip//net":                      {Resource, "what?.zip", "net", ""},
		"https://example.com/a.zip?sig=1":     {Download, "https://example.com/a.zip", "", "sig=1"},
		"https://example.com/a.git":           {Git, "https://example.com/a.git", "", ""},
		"git::https://example.com/a//b?ref=v": {Git, "https://example.com/a", "b", "ref=v"},
		"git::file:///srv/a//b":               {Git, "file:///srv/a", "b", ""},
		"git@example.com:a/b.git?ref=main":    {Git, "git@example.com:a/b.git", "", "ref=main"},
		"github.com/a/b//c":                   {Other, "github.com/a/b", "c", ""},
		"s3::https://example.com/a.zip":       {Other, "s3::https://example.com/a.zip", "", ""},
		"tfr:///a/b/aws?version=1":            {Other, "tfr:///a/b/aws", "", "version=1"},
	} {
		if got := Parse(location); got != want {
			t.Errorf("%s: got %+v, want %+v", location, got, want)
		}
	}
}

func TestWithoutCredentials(t *testing.T) {
	for address, want := range map[string]string{
		"https://me:p@ss@example.com/a@b.zip": "https://example.com/a@b.zip",
		"https://token@example.com/a.git":     "https://example.com/a.git",
		"ssh://git@example.com/a.git":         "ssh://git@example.com/a.git",
		"git@example.com:a.git":               "git@example.com:a.git",
	} {
		if got, had := Parse(address).WithoutCredentials(); got.Address != want || had != (address != want) {
			t.Errorf("%s: got %s, %v", address, got.Address, had)
		}
	}
}
