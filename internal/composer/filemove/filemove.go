// Package filemove renames a file or folder of a draft, and corrects the paths that this would break.
package filemove

import (
	"errors"
	"fmt"
	"path"
	"strings"
	"unicode/utf8"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/layout"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/source"
)

// Params names a file or folder, and its new path.
type Params struct {
	From string `json:"from"`
	To   string `json:"to"`
}

// Result is all that a move changes. Nothing has been changed yet.
type Result struct {
	// Paths has the new path of each file that moves, by its old one. A blueprint's layout moves with it.
	Paths map[string]string `json:"paths"`
	// Texts has the new text of each file in which a path was corrected, by the file's new path.
	Texts map[string]string `json:"texts"`
	// Uncorrected are the new paths of the files that hold a path which could not be corrected safely.
	Uncorrected []string `json:"uncorrected"`
}

// CheckNewPath fails unless a file can be added to the others under this path.
func CheckNewPath(files project.Files, name string) error {
	if !project.IsSafePath(name) {
		return errors.New("use a path inside the blueprint's folder, such as scripts/create.sh")
	}
	if _, isOurs := project.Within(project.CarriedFolder, name); isOurs {
		return errors.New(project.CarriedFolder + " is where a saved draft keeps its catalogs; choose another name")
	}
	for _, taken := range files.Paths() {
		if taken == name || strings.HasPrefix(taken, name+"/") || strings.HasPrefix(name, taken+"/") {
			return fmt.Errorf("the draft already has %s; choose another name", taken)
		}
	}
	return nil
}

// Plan works out a move among the files of a draft, whose analysis is snap.
func Plan(snap *dsl.Snapshot, files project.Files, p Params) (Result, error) {
	m := move{Params: p, snap: snap, files: files, folders: map[string]bool{}}
	m.To = strings.TrimSuffix(m.To, "/")
	paths, err := m.newPaths()
	if err != nil {
		return Result{}, err
	}
	for name := range files {
		for folder := path.Dir(name); folder != "."; folder = path.Dir(folder) {
			m.folders[folder] = true
		}
	}
	result := Result{Paths: paths, Texts: map[string]string{}}
	for _, name := range files.Paths() {
		file := source.NewFile(name, files[name])
		if strings.ContainsRune(file.Text, 0) || strings.Contains("/"+name, "/node_modules/") || strings.HasSuffix(name, ".layout.json") {
			continue
		}
		c := correction{move: m, file: file}
		c.findEdits()
		if corrected, err := file.Apply(c.edits); err != nil || len(c.edits) > 0 && !utf8.ValidString(file.Text) {
			c.isIncomplete = true
		} else if len(c.edits) > 0 {
			result.Texts[m.moved(name)] = corrected.Text
		}
		if c.isIncomplete {
			result.Uncorrected = append(result.Uncorrected, m.moved(name))
		}
	}
	return result, nil
}

type move struct {
	Params
	snap    *dsl.Snapshot
	files   project.Files
	folders map[string]bool
}

// moved returns the path that a file or folder has after the move.
func (m move) moved(name string) string {
	if below, isInside := project.Within(m.From, name); isInside {
		return path.Join(m.To, below)
	}
	return name
}

func (m move) newPaths() (map[string]string, error) {
	paths, staying := map[string]string{}, project.Files{}
	for name := range m.files {
		if to := m.moved(name); to != name {
			paths[name] = to
		} else {
			staying[name] = nil
		}
	}
	if len(paths) == 0 {
		return nil, fmt.Errorf("the draft has no %s to move there", m.From)
	}
	if err := CheckNewPath(staying, m.To); err != nil {
		return nil, err
	}
	_, hasLayout := staying[layout.SidecarPath(m.From)]
	if to := layout.SidecarPath(m.To); hasLayout && (project.IsYAML(m.From) || m.From == m.snap.Project.Entry) && CheckNewPath(staying, to) == nil {
		paths[layout.SidecarPath(m.From)] = to
	}
	return paths, nil
}

// repath returns how to write a path after the move. It is relative to the first of the bases from which it leads to
// something. A base is a file, whose folder is meant, or "." for the draft's top.
func (m move) repath(written string, bases []string, mayBeFolder bool) string {
	if strings.Trim(written, "./") == "" || path.IsAbs(written) {
		return written
	}
	for _, base := range bases {
		target := path.Join(path.Dir(base), written)
		if _, isFile := m.files[target]; !isFile && (!mayBeFolder || !m.folders[target]) {
			continue
		}
		folder, target := path.Dir(m.moved(base)), m.moved(target)
		if path.Join(folder, written) == target {
			return written
		}
		corrected := project.Relative(folder, target)
		if strings.HasPrefix(written, ".") && strings.HasPrefix(strings.TrimLeft(written, "."), "/") && !strings.HasPrefix(corrected, "../") {
			corrected = "./" + corrected // to Terraform and Node, a bare name is not a path
		}
		if strings.HasSuffix(written, "/") {
			corrected += "/"
		}
		return corrected
	}
	return written
}
