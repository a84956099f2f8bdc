package rpc

import (
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/share"
)

// fileTree is a blueprint or a catalog with its files.
type fileTree struct {
	Entry string         `json:"entry"`
	Files []attachedFile `json:"files"`
}

type attachedFile struct {
	Path  string `json:"path"`
	Bytes blob   `json:"bytes"`
}

func (s *Session) receiveFiles(attached []attachedFile) (project.Files, error) {
	files := make(project.Files, len(attached))
	for _, file := range attached {
		data, err := s.bytes(file.Bytes)
		if err != nil {
			return nil, err
		}
		files[file.Path] = data
	}
	return files, nil
}

func (s *Session) receiveProjects(trees []fileTree) (projects []project.Project, _ error) {
	for _, tree := range trees {
		files, err := s.receiveFiles(tree.Files)
		if err != nil {
			return nil, err
		}
		projects = append(projects, project.Project{FS: files, Entry: tree.Entry})
	}
	return projects, nil
}

func (s *Session) attachTree(tree share.Tree) fileTree {
	attached := fileTree{Entry: tree.Entry}
	for _, path := range tree.Files.Paths() {
		attached.Files = append(attached.Files, attachedFile{Path: path, Bytes: s.attach(tree.Files[path])})
	}
	return attached
}

func (s *Session) attachTrees(trees []share.Tree) (attached []fileTree) {
	for _, tree := range trees {
		attached = append(attached, s.attachTree(tree))
	}
	return attached
}
