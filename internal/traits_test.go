package internal

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// knowDialects are the paths whose job is to tell dialects apart.
var knowDialects = []string{
	"dsl/model/", "dsl/catalog/", "dsl/internal/check/check.go", // the tables
	"dsl/internal/dialect/", "dsl/internal/readers/", "dsl/internal/verdict/", "dsl/internal/resolve/library.go",
	"dsl/internal/guide/grammar.go", // a guide is read like a Cloudify file
	"exporter/internal/convert/", "exporter/internal/dcae/",
	"exporter/targets.go", // what converts, for the engine that has no converter
}

var (
	familyName  = regexp.MustCompile(`^(model\.(Cloudify|TOSCA|DCAE|Alien)|dialect\.(AnyCloudify|AnyTOSCA|DCAE|Alien))$`)
	dialectPart = regexp.MustCompile(`Dialect\.(Family|Version)\)?$`)
)

// testsDialect reports whether a node names a family, or compares a dialect's family or version with anything but "".
func testsDialect(node ast.Node) bool {
	isPart := func(e ast.Expr) bool { return e != nil && dialectPart.MatchString(types.ExprString(e)) }
	switch n := node.(type) {
	case *ast.SelectorExpr:
		return familyName.MatchString(types.ExprString(n))
	case *ast.BinaryExpr:
		return (n.Op == token.EQL || n.Op == token.NEQ) && (isPart(n.X) || isPart(n.Y)) && types.ExprString(n.Y) != `""`
	case *ast.SwitchStmt:
		return isPart(n.Tag)
	case *ast.CallExpr:
		return strings.HasPrefix(types.ExprString(n.Fun), "strings.") && slices.ContainsFunc(n.Args, isPart)
	}
	return false
}

func TestDialectsAreAskedForTraits(t *testing.T) {
	root, positions := os.DirFS(".."), token.NewFileSet()
	err := fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && (entry.Name() == "node_modules" || name != "." && entry.Name()[0] == '.'):
			return fs.SkipDir
		case !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go"),
			slices.ContainsFunc(knowDialects, func(prefix string) bool { return strings.HasPrefix(name, prefix) }):
			return nil
		}
		file, err := parser.ParseFile(positions, "../"+name, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			if testsDialect(node) {
				t.Errorf("%s: asks which dialect it has; use a field of model.Traits", positions.Position(node.Pos()))
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestDialectTestsAreRecognised(t *testing.T) {
	for text, want := range map[string]bool{
		`model.Cloudify`:                             true,
		`b.Dialect.Family != "dcae"`:                 true,
		`strings.HasPrefix(b.Dialect.Version, "al")`: true,
		`b.Dialect.Version == ""`:                    false,
		`b.Dialect.Traits().DataFlow`:                false,
	} {
		if e, err := parser.ParseExpr(text); err != nil || testsDialect(e) != want {
			t.Errorf("%s: want %v (%v)", text, want, err)
		}
	}
}
