package designs

import (
	"fmt"
	"io/fs"
	"path"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/project"
)

// Packed returns the path of the archive that holds a node's only design, or "".
func Packed(node *model.Node) string {
	if node == nil || node.Boundary == nil || len(node.Designs) > 0 {
		return ""
	}
	return node.Boundary.Archive
}

// Unpack returns the files of a component's archive, in the folder of the archive's name. There they are its design.
func Unpack(snap *dsl.Snapshot, node string) (project.Files, error) {
	archive := Packed(snap.Nodes.Get(node))
	if archive == "" {
		return nil, fmt.Errorf("node %q has no packed blueprint", node)
	}
	folder := project.TrimArchiveSuffix(archive)
	if _, err := fs.Stat(snap.Project.FS, folder); err == nil {
		return nil, fmt.Errorf("the draft already has %s; rename that, or the archive", folder)
	}
	packed, err := snap.Project.Unpacked(archive)
	if err != nil {
		return nil, err
	}
	members, _, err := packed.ReadAll(project.Local)
	files := project.Files{}
	for _, member := range members {
		below, _ := project.Within(packed.Root, member.Path)
		files[path.Join(folder, below)] = member.Data
	}
	return files, err
}
