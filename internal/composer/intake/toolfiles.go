package intake

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/internal/sourcetree"
)

// ToolFiles is a Serverless service or a Terragrunt repository that has no blueprint yet.
type ToolFiles struct {
	Files project.Files
	// Root and Archive are as in a [Result].
	Root, Archive string
}

// ToImport returns the files if they are a tool's own, and nil if they are for [Sort].
func ToImport(files project.Files) *ToolFiles {
	found := &ToolFiles{}
	if names := files.Paths(); len(names) == 1 && project.IsArchive(files[names[0]]) {
		found.Archive = names[0]
		files, _ = project.Unpack(files[names[0]]) // Sort reports a damaged one
	}
	found.Files, found.Root = sourcetree.Unwrap(files)
	hasMainFile := false
	for name, data := range found.Files {
		steps := strings.Split(name, "/")
		if slices.ContainsFunc(steps[:len(steps)-1], func(folder string) bool { return !sourcetree.IsSearched(folder) }) {
			continue
		}
		if project.IsYAML(name) && bytes.Contains(data, []byte(versionKey)) || path.Base(name) == "TOSCA.meta" {
			return nil
		}
		hasMainFile = hasMainFile || sourcetree.IsMainFile(name)
	}
	if !hasMainFile {
		return nil
	}
	return found
}
