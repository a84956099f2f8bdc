package site

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/a-h/templ"

	"github.com/toscanvas/toscanvas/web/site/internal/manual"
	"github.com/toscanvas/toscanvas/web/site/internal/reference"
)

const tagline = "A visual composer for Serverless services, Terragrunt repositories, and Cloudify and TOSCA blueprints. It runs in your browser."

// notFoundPath is the page that static hosts send for a wrong address.
const notFoundPath = "404.html"

// content is what the pages are made from.
type content struct {
	assets
	chapters  []manual.Chapter
	reference *reference.Reference
	gallery   []drawnExample
}

// page is one address of the site.
type page struct {
	*content
	path           string // from the top of the site: empty, ending in a slash, or notFoundPath
	title, summary string
	body           func(page) templ.Component
}

// url returns the way from the page to a path that starts at the top of the site.
func (p page) url(path string) string {
	if p.path == notFoundPath {
		return "/" + path // it is shown at any depth
	}
	if relative := strings.Repeat("../", strings.Count(p.path, "/")) + path; relative != "" {
		return relative
	}
	return "./"
}

func (f files) addPages(ctx context.Context, root string, built assets) error {
	docs := os.DirFS(filepath.Join(root, "docs"))
	c, err := readContent(docs, built)
	if err != nil {
		return err
	}
	index, err := json.Marshal(c.searchIndex())
	if err != nil {
		return err
	}
	c.search = f.addHashed("search.json", index)
	for _, p := range c.allPages() {
		var html bytes.Buffer
		if err := p.body(p).Render(ctx, &html); err != nil {
			return fmt.Errorf("page /%s: %w", p.path, err)
		}
		if p.path == notFoundPath {
			f[p.path] = html.Bytes()
		} else {
			f[p.path+"index.html"] = html.Bytes()
		}
	}
	return f.addImages(docs)
}

func readContent(docs fs.FS, built assets) (c *content, err error) {
	c = &content{assets: built}
	if c.chapters, err = manual.Read(docs); err != nil {
		return nil, err
	}
	if c.reference, err = reference.Read(); err != nil {
		return nil, err
	}
	c.gallery, err = drawExamples()
	return c, err
}

func (f files) addImages(docs fs.FS) error {
	images, err := fs.Glob(docs, "images/*")
	if err != nil {
		return err
	}
	for _, image := range images {
		if f["docs/"+image], err = fs.ReadFile(docs, image); err != nil {
			return err
		}
	}
	return nil
}

func (c *content) allPages() []page {
	all := []page{
		{c, "", "toscanvas: a visual composer for Cloudify and TOSCA", tagline, frontPage},
		{c, "app/", "toscanvas", tagline, composerPage},
		{c, "embed/", "Blueprint", "A read-only view of a blueprint.", embedPage},
		{c, notFoundPath, "No such page", tagline, notFoundPage},
		{c, "docs/", "Manual", "Begin with a task. The pages after those are for looking things up.", manualIndex},
		{c, "gallery/", "Gallery", "Working blueprints that open in the composer.", galleryPage},
		{c, "catalogs/", "Catalogs", "Every built-in type and workflow.", catalogsPage},
	}
	for _, doc := range c.manualPages() {
		all = append(all, page{c, manualPath(doc), doc.Title, doc.Summary, func(p page) templ.Component { return manualPage(p, doc) }})
	}
	for _, catalog := range c.reference.Catalogs {
		if catalog.HasOnePage() {
			all = append(all, page{c, catalog.Path, catalog.Title, catalog.Summary, func(p page) templ.Component { return guidePage(p, catalog) }})
			continue
		}
		all = append(all, page{c, catalog.Path, catalog.Title, catalog.Summary, func(p page) templ.Component { return catalogPage(p, catalog) }})
		for _, t := range catalog.Types {
			all = append(all, page{c, t.Path, t.Name, t.Description, func(p page) templ.Component { return typePage(p, t) }})
		}
	}
	return all
}

func (c *content) manualPages() (all []*manual.Page) {
	for _, chapter := range c.chapters {
		all = append(all, chapter.Pages...)
	}
	return all
}

func manualPath(doc *manual.Page) string { return "docs/" + doc.Name + "/" }
