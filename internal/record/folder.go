// Package record remembers what files held when toscanvas last read or wrote them, so that a hand edit can be told from its own work.
package record

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path"

	"github.com/toscanvas/toscanvas/dsl/project"
)

const version = 1

// FolderPath is where a folder that has been exported to keeps its record.
const FolderPath = project.CarriedFolder + "/exported.json"

// Sums holds the result of [Sum] for each of some names.
type Sums map[string]string

// Folder is the record of the exports to one folder.
type Folder struct {
	Version int `json:"version"`
	// Targets has the files that each target wrote, by their paths from the folder.
	Targets map[string]Sums `json:"targets"`
}

// ReadFolder returns the record of a folder of fsys, which is empty if nothing was exported there.
func ReadFolder(fsys fs.FS, folder string) (Folder, error) {
	r := Folder{Version: version, Targets: map[string]Sums{}}
	data, err := fs.ReadFile(fsys, path.Join(folder, FolderPath))
	if errors.Is(err, fs.ErrNotExist) {
		return r, nil
	} else if err != nil {
		return r, err
	}
	var stored Folder
	if json.Unmarshal(data, &stored) != nil || stored.Version != version || stored.Targets == nil {
		return r, fmt.Errorf("%s is damaged, or was written by a later release", FolderPath)
	}
	return stored, nil
}

// Bytes returns the record as it is stored: sorted, with a line for each file.
func (r Folder) Bytes() []byte {
	data, _ := json.MarshalIndent(r, "", "  ") // strings always encode
	return append(data, '\n')
}

// Exported returns the paths in fsys of the files that were exported to a folder. A damaged record lists none.
func Exported(fsys fs.FS, folder string) (paths []string) {
	r, _ := ReadFolder(fsys, folder)
	for _, written := range r.Targets {
		for name := range written {
			paths = append(paths, path.Join(folder, name))
		}
	}
	return paths
}
