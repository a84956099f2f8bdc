package rpc

import (
	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/share"
	"github.com/toscanvas/toscanvas/internal/comparison"
	"github.com/toscanvas/toscanvas/internal/composer/graph"
	"github.com/toscanvas/toscanvas/wasm/internal/other"
)

// otherVersion is the version that the draft is compared with.
type otherVersion struct {
	Blueprint fileTree     `json:"blueprint"`
	Catalogs  []fileTree   `json:"catalogs"`
	Places    graph.Places `json:"places"`
}

func (s *Session) setOther(version otherVersion) error {
	files, err := s.receiveFiles(version.Blueprint.Files)
	if err != nil {
		return err
	}
	s.other = other.Version{Tree: share.Tree{Entry: version.Blueprint.Entry, Files: files}, Places: version.Places}
	s.other.Catalogs, err = s.receiveProjects(version.Catalogs)
	return err
}

func (s *Session) compare(snap *dsl.Snapshot, p other.Params) (comparison.View, error) {
	return s.other.Compare(s.asDrawn(snap), p)
}
