// Package manual turns the Markdown pages of the docs folder into HTML.
package manual

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// Chapter is a run of pages under one heading of the navigation.
type Chapter struct {
	Title string
	Pages []*Page
}

// Page is one Markdown file.
type Page struct {
	Name     string // of the file, without .md
	Title    string
	Summary  string // the first sentence
	HTML     string // links in it are relative to docs/NAME/
	Sections []Section
}

// Section is a heading with the words under it.
type Section struct {
	Level     int
	ID, Title string
	Text      string
}

// A page goes where the first pattern that matches its name stands.
var order = []struct {
	title    string
	patterns []string
}{
	{"Tasks", []string{"getting-started", "design-a-service", "bring-in-a-repository", "review-a-change", "take-a-blueprint-elsewhere"}},
	{"Composing", []string{"composer", "editing", "comparing", "nested", "editors"}},
	{"Services and repositories", []string{"serverless", "terragrunt", "importing"}},
	{"Checking", []string{"validation", "readers", "packages", "catalogs", "guides", "automation", "rules"}},
	{"Exporting", []string{"exporting", "converting", "deploying"}},
	{"Running", []string{"running", "manager", "plugins", "utilities", "plugin-*"}},
	{"Interfaces", []string{"cli", "library", "proxy-api", "formats", "hosting"}},
	{"Background", []string{"tested", "performance", "architecture", "*"}},
}

// Read renders every page of the folder, in reading order.
func Read(docs fs.FS) ([]Chapter, error) {
	left, err := fs.Glob(docs, "*.md")
	if err != nil {
		return nil, err
	}
	var chapters []Chapter
	for _, place := range order {
		chapter := Chapter{Title: place.title}
		for _, file := range take(&left, place.patterns) {
			page, err := readPage(docs, file)
			if err != nil {
				return nil, fmt.Errorf("docs/%s: %w", file, err)
			}
			chapter.Pages = append(chapter.Pages, page)
		}
		if len(chapter.Pages) > 0 {
			chapters = append(chapters, chapter)
		}
	}
	return chapters, nil
}

// take moves the files that match out of left, in the order of the patterns.
func take(left *[]string, patterns []string) (taken []string) {
	for _, pattern := range patterns {
		*left = slices.DeleteFunc(*left, func(file string) bool {
			matches, _ := path.Match(pattern, strings.TrimSuffix(file, ".md"))
			if matches {
				taken = append(taken, file)
			}
			return matches
		})
	}
	return taken
}
