package tgrepo

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/model"
)

// findRoot prefers the file that most units include, then one with remote_state, then the highest.
func (r *Repository) findRoot() string {
	var uses model.Table[int]
	for _, unit := range r.Units.Values() {
		for _, include := range unit.Includes {
			if IsAbove(include.Path, unit.Dir) {
				uses.Set(include.Path, uses.Get(include.Path)+1)
			}
		}
	}
	if uses.Len() == 0 {
		if r.exists(RootFile) {
			return RootFile
		}
		return ""
	}
	merit := func(name string) int {
		if r.keepsState(name) {
			return 1
		}
		return 0
	}
	return slices.MaxFunc(uses.Names(), func(a, b string) int {
		return cmp.Or(uses.Get(a)-uses.Get(b), merit(a)-merit(b), strings.Count(b, "/")-strings.Count(a, "/"))
	})
}

func (r *Repository) keepsState(name string) bool {
	file, err := r.File(name)
	return err == nil && file.Block("remote_state") != nil
}

// IsAbove reports whether a file lies in one of the folders around another.
func IsAbove(file, dir string) bool {
	return path.Dir(file) == "." || strings.HasPrefix(dir, path.Dir(file)+"/")
}

// RootInclude returns the block by which a unit includes its root's file, or nil. Many repositories have one for each
// account, so besides [Repository.Root] that may be a file above the unit which has the same name or keeps the state.
func (r *Repository) RootInclude(unit *Unit) *Include {
	i := slices.IndexFunc(unit.Includes, func(include Include) bool { return include.Path == r.Root })
	if i < 0 {
		i = slices.IndexFunc(unit.Includes, func(include Include) bool {
			return IsAbove(include.Path, unit.Dir) && (path.Base(include.Path) == path.Base(r.Root) || r.keepsState(include.Path))
		})
	}
	if i < 0 {
		return nil
	}
	return &unit.Includes[i]
}
