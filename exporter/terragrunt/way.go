package terragrunt

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/internal/hclfile"
	"github.com/toscanvas/toscanvas/internal/tgrepo"
)

// wayLike returns the path of a dependency after the unit or its target has moved. It keeps the form of the old path,
// such as its start at get_repo_root(), if other folder names in that form lead to dir. Otherwise it is the plain relative path.
func (p *place) wayLike(file *hclfile.File, old tgrepo.Dependency, dir string) *model.Value {
	written, plain := hclfile.Render(old.Written), tgrepo.Relative(p.dir, dir)
	for _, text := range append([]string{withRenamedFolders(written, old.Target, dir)}, withOtherEnds(written, plain, dir)...) {
		way := hclfile.Literal(text)
		if found := p.repo.after.Follow(p.dir, file, way); found == dir || found == path.Join(dir, unitFile) {
			return way
		}
	}
	return model.NewString(plain)
}

// literalEnd finds the text that ends a computed path, as in "${get_repo_root()}/END" and find_in_parent_folders("END").
var literalEnd = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?:\}/|\(")([^"{}]+)"\)?$`) })

// withOtherEnds returns copies of an expression whose literal end is replaced: by the relative path, and by each tail of dir.
func withOtherEnds(written, relative, dir string) (texts []string) {
	at := literalEnd().FindStringSubmatchIndex(written)
	if at == nil {
		return nil
	}
	steps, ends := strings.Split(dir, "/"), []string{relative}
	for i := range steps {
		ends = append(ends, path.Join(steps[i:]...))
	}
	for _, end := range ends {
		texts = append(texts, written[:at[2]]+unquoted(end)+written[at[3]:])
	}
	return texts
}

// withRenamedFolders replaces in an expression each folder of the path from by the one at the same depth in to.
func withRenamedFolders(written, from, to string) string {
	olds, news := strings.Split(from, "/"), strings.Split(to, "/")
	if len(olds) != len(news) {
		return written
	}
	end := len(written)
	for i, old := range slices.Backward(olds) {
		found := regexp.MustCompile(`[/"]`+regexp.QuoteMeta(old)+`[/"]`).FindAllStringIndex(written[:end], -1)
		if len(found) > 0 {
			start := found[len(found)-1][0] + 1
			written, end = written[:start]+unquoted(news[i])+written[start+len(old):], start
		}
	}
	return written
}

// unquoted returns a text as it stands within quotes.
func unquoted(text string) string {
	text = quoted(text)
	return text[1 : len(text)-1]
}
