package share

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/dsl/project"
)

var comparedSample = Bundle{
	Tree: Tree{Entry: "app.yaml", Files: project.Files{
		"app.yaml": []byte("a: 1\r\nb: 2\r\nc: café\r\nd: 4"), "same.sh": []byte("true\n"), "new.sh": []byte("false\n"), "icon.png": []byte("\x89PNG\x00"),
	}},
	Catalogs: sample.Catalogs,
	Reader:   "xopera",
	Other: &OtherVersion{
		Name: "release 1", IsNewer: true,
		Tree: Tree{Entry: "old.yaml", Files: project.Files{
			"old.yaml": []byte("a: 1\r\nc: thé\r\nd: 4"), "same.sh": []byte("true\n"), "gone.sh": []byte("exit\n"), "icon.png": []byte("\x89PNG\x01"),
		}},
		Catalogs: []Tree{
			{Entry: "plugin.yaml", Files: project.Files{"plugin.yaml": []byte("plugins: {}\n# more\n")}},
			{Entry: "types.yaml", Files: project.Files{"types.yaml": []byte("node_types: {}\n")}},
		},
	},
}

// The file must never change: it stands for the links that people have kept.
func TestGoldenLinkWithTwoVersions(t *testing.T) {
	link, err := os.ReadFile("testdata/v1-compared.link")
	if err != nil {
		t.Fatal(err)
	}
	for _, link := range []string{string(link), encoded(t, comparedSample)} {
		if got, err := Decode(link); !reflect.DeepEqual(got, comparedSample) {
			t.Errorf("got %v with %v (%v)", got, got.Other, err)
		}
	}
}

func encoded(t *testing.T, b Bundle) string {
	t.Helper()
	fragment, err := Encode(b)
	if err != nil {
		t.Fatal(err)
	}
	return fragment
}

func TestANearlyEqualVersionAddsLittle(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var large []byte
	for i := range 5000 {
		large = fmt.Appendf(large, "key%d: %x\n", i, random.Uint64())
	}
	edited := []byte(strings.Replace(string(large), "key2500:", "other:", 1))
	b := Bundle{Tree: Tree{Entry: "a.yaml", Files: project.Files{"a.yaml": large, "x/data": large, "logo": append([]byte{0xff}, large...)}}}
	alone := len(encoded(t, b))
	b.Other = &OtherVersion{Tree: Tree{Entry: "b.yaml", Files: project.Files{"b.yaml": edited, "y/data": edited, "icon": b.Files["logo"]}}}
	both := encoded(t, b)
	if extra := len(both) - alone; extra > 300 {
		t.Errorf("the second version adds %d characters to %d", extra, alone)
	}
	if got, err := Decode(both); !reflect.DeepEqual(got, b) {
		t.Errorf("the two versions came back changed (%v)", err)
	}
}

func TestRefusalsOfTheOtherVersion(t *testing.T) {
	withOther := func(text, other string) string {
		return fragmentOf(t, `{"entry":"a","files":{"a":"`+text+`"},"other":{"entry":"a",`+other+`}}`)
	}
	for other, want := range map[string]string{
		`"without":["a"]`:                        "not among the files",
		`"edited":{"../b":{"from":"a"}}`:         "not safe",
		`"edited":{"b":{}}`:                      ErrDamaged.Error(),
		`"edited":{"a":{"edits":[{"keep":2}]}}`:  ErrDamaged.Error(),
		`"edited":{"a":{"edits":[{"skip":-1}]}}`: ErrDamaged.Error(),
	} {
		if _, err := Decode(withOther("x", other)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", other, err, want)
		}
	}
	thrice := withOther(strings.Repeat("x", maxInflated/2), `"edited":{"b":{"from":"a"},"c":{"from":"a"},"d":{"from":"a"}}`)
	if _, err := Decode(thrice); !errors.Is(err, ErrTooLarge) {
		t.Errorf("three copies of a large file: got %v", err)
	}
}
