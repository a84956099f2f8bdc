package projectfile

import (
	"errors"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/dsl/project"
)

func TestVersion1IsRead(t *testing.T) {
	golden, err := os.ReadFile("testdata/v1.yaml")
	if err != nil {
		t.Fatal(err)
	}
	got, err := Read(project.Files{"team/" + Name: golden, "team/vendor/acme/plugin.yaml": nil, "types/a.yaml": nil}, "team/"+Name)
	want := Settings{
		Path: "team/" + Name, Reader: "tosca-parser",
		Catalogs: []string{"team/vendor/acme/plugin.yaml", "types"}, Exclude: []string{"tests/invalid/", "*.draft.yaml"},
	}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v (%v), want %+v", got, err, want)
	}
}

func TestFaultsNameTheirPlaceAndCure(t *testing.T) {
	for text, want := range map[string]string{
		"":                                      ":1:1: the project file states no version; start it with the line version: 1",
		"- version: 1":                          ":1:1: the project file states no version",
		"version: 2\nnew: key":                  `:1:10: "2" is not a version of the project file`,
		"version: 1\ncatalog: [a]":              `:2:1: a project file has no key "catalog"; its keys are version, for,`,
		"version: 1\nfor: opera":                `:2:6: "opera" is not a reader; choose one of standard, `,
		"version: 1\nfor: xopera\nfor: puccini": `:3:1: the key "for" is repeated`,
		"version: 1\ncatalogs: a.yaml":          ":2:11: catalogs must be a list",
		"version: 1\ncatalogs: [{a: b}]":        ":2:12: an item of catalogs must be text",
		"version: 1\ncatalogs: [gone.yaml]":     `:2:12: there is no catalog at "gone.yaml"`,
		"version: 1\ncatalogs: [../up.yaml]":    `:2:12: there is no catalog at "../up.yaml"`,
		"version: 1\ncatalogs: [/a.yaml]":       `:2:12: the path "/a.yaml" is absolute`,
		"version: 1\ncatalogs: ['http://a/b']":  `:2:12: the catalog "http://a/b" is an address`,
		"version: 1\nexclude:\n- !keep.yaml":    `:3:3: YAML reads a "!" at the start as a tag`,
		"version: 1\nexclude: [a":               ":2:",
	} {
		_, err := Read(project.Files{Name: []byte(text), "a.yaml": nil}, Name)
		if faulty, ok := errors.AsType[*Error](err); !ok || len(faulty.Problems) != 1 || !strings.HasPrefix(err.Error(), Name+want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestTheNearestFileInTheRepositoryGoverns(t *testing.T) {
	files := project.Files{Name: nil, "a/" + Name: nil, "a/b/c/x": nil, "d/x": nil, "a/clone/.git/HEAD": nil, "a/clone/e/x": nil}
	for folder, want := range map[string]string{"": Name, "d": Name, "a": "a/" + Name, "a/b/c": "a/" + Name, "a/clone/e": ""} {
		if got := Find(files, folder); got != want {
			t.Errorf("%q: got %q, want %q", folder, got, want)
		}
	}
}
