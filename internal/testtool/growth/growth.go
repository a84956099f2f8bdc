// Package growth makes projects of any size, each of which grows along one axis.
package growth

import (
	_ "embed"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/tools/txtar"

	"github.com/toscanvas/toscanvas/dsl/project"
)

//go:embed axes.txtar
var templates []byte

// Axes returns the names that [Project] takes.
func Axes() (names []string) {
	for _, file := range txtar.Parse(templates).Files {
		axis, _, _ := strings.Cut(file.Name, "/")
		names = append(names, axis)
	}
	return slices.Compact(names)
}

// Project returns the files of size n along an axis. Without a blueprint.yaml, they are for an importer.
func Project(axis string, n int) project.Files {
	files := project.Files{}
	for _, file := range txtar.Parse(templates).Files {
		switch name, belongs := strings.CutPrefix(file.Name, axis+"/"); {
		case belongs && strings.Contains(name, "<i>"):
			for i := 1; i <= n; i++ {
				files[numbered(name, i)] = []byte(numbered(string(file.Data), i))
			}
		case belongs:
			files[name] = []byte(Text(string(file.Data), n))
		}
	}
	return files
}

// Text writes each line of a template that has <i> or <h> n times, for i from 1 and h one less. <n> is n.
func Text(template string, n int) string {
	var text strings.Builder
	for line := range strings.Lines(strings.ReplaceAll(template, "<n>", strconv.Itoa(n))) {
		if !strings.Contains(line, "<i>") && !strings.Contains(line, "<h>") {
			text.WriteString(line)
			continue
		}
		for i := 1; i <= n; i++ {
			text.WriteString(numbered(line, i))
		}
	}
	return strings.ReplaceAll(text.String(), "<join>\n", "")
}

func numbered(text string, i int) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "<i>", strconv.Itoa(i)), "<h>", strconv.Itoa(i-1))
}
