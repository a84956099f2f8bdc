package rpc

import (
	"errors"
	"fmt"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/layout"
	"github.com/toscanvas/toscanvas/dsl/project"
)

type newPathParams struct {
	Path string `json:"path"`
}

type newPath struct {
	// LayoutPath is where the layout would go if this were the main file.
	LayoutPath string `json:"layoutPath"`
}

// checkNewPath fails unless a file can be added to the draft under this path.
func (s *Session) checkNewPath(p newPathParams) (newPath, error) {
	if !project.IsSafePath(p.Path) {
		return newPath{}, errors.New("use a path inside the blueprint's folder, such as scripts/create.sh")
	}
	for taken := range s.files {
		if taken == p.Path || strings.HasPrefix(taken, p.Path+"/") || strings.HasPrefix(p.Path, taken+"/") {
			return newPath{}, fmt.Errorf("the draft already has %s; choose another name", taken)
		}
	}
	return newPath{LayoutPath: layout.SidecarPath(p.Path)}, nil
}
