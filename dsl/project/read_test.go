package project

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"testing"
	"testing/fstest"
)

func pathsOf(files []File) (paths []string) {
	for _, file := range files {
		paths = append(paths, file.Path)
	}
	return paths
}

func linkedProject() Project {
	link := func(target string) *fstest.MapFile {
		return &fstest.MapFile{Mode: fs.ModeSymlink, Data: []byte(target)}
	}
	return Project{Root: "app", FS: fstest.MapFS{
		"key":                    {},
		"app/.env":               {},
		"app/.git/config":        {},
		"app/.serverless/a.zip":  {},
		"app/fn/a.js":            {},
		"app/fn/settings":        link("../.env"),
		"app/lib":                link("fn"),
		"app/loop/self":          link("."),
		"app/out/absolute":       link("/key"),
		"app/out/relative":       link("../../key"),
		"app/private/store.db":   {},
		"app/private/store.lock": {},
	}}
}

func TestRead(t *testing.T) {
	for name, want := range map[string]string{
		"app/fn":                "[app/fn/a.js] without [{app/fn/settings it may hold secrets}]",
		"app/lib/a.js":          "[app/lib/a.js] without []",
		"app/.serverless/a.zip": "[app/.serverless/a.zip] without []",
		"app/.env":              "it may hold secrets",
		"app/fn/settings":       "it may hold secrets",
		"app/.git/config":       "it belongs to Git",
		"app/loop":              "its links lead in a circle",
		"app/out":               ErrOutside.Error(),
		"app/out/relative":      ErrOutside.Error(),
		"key":                   ErrOutside.Error(),
		"app/absent":            "there is no such file",
	} {
		files, omitted, err := linkedProject().Read(name, Outgoing)
		got := fmt.Sprint(pathsOf(files), " without ", omitted)
		if err != nil {
			got = err.Error()
		}
		if got != want || errors.Is(err, fs.ErrNotExist) != (name == "app/absent") {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

func TestReadAllListsWhatItCannotTake(t *testing.T) {
	files, omitted, err := linkedProject().ReadAll(Local)
	must(t, err)
	if got, want := pathsOf(files), []string{"app/.env", "app/fn/a.js", "app/fn/settings", "app/lib/a.js", "app/lib/settings"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	var left []string
	for _, o := range omitted {
		left = append(left, o.Path)
	}
	if want := []string{"app/.git", "app/.serverless", "app/loop/self", "app/out/absolute", "app/out/relative", "app/private"}; !slices.Equal(left, want) {
		t.Errorf("left out %v", omitted)
	}
}

func TestReadAllRefusesTooManyFiles(t *testing.T) {
	crowd := Files{}
	for i := range MaxArchiveFiles + 1 {
		crowd[fmt.Sprint("many/", i)] = nil
	}
	if _, _, err := (Project{FS: crowd}).ReadAll(Local); !errors.Is(err, ErrTooLarge) {
		t.Errorf("got %v", err)
	}
}

func TestRelative(t *testing.T) {
	for _, c := range [][3]string{{".", "a/b", "a/b"}, {"a", "a/b", "b"}, {"a/b", "a/c/d", "../c/d"}, {"a/b", "a", ".."}, {"a", "a", "."}, {"a", "../b", "../../b"}} {
		if got := Relative(c[0], c[1]); got != c[2] {
			t.Errorf("from %s to %s: got %s, want %s", c[0], c[1], got, c[2])
		}
	}
}
