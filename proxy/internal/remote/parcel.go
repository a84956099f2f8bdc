package remote

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/exporter"
	"github.com/toscanvas/toscanvas/exporter/archive"
	"github.com/toscanvas/toscanvas/exporter/output"
	"github.com/toscanvas/toscanvas/proxy/internal/engine"
)

// A parcel is a blueprint that is packed for a manager, as `export --to zip` packs it.
type parcel struct {
	*output.Result
	entry string
	// meaningful holds the files that a deployment can depend on, by their paths in the archive's folder.
	meaningful project.Files
	// isInFolder reports whether the user's folder has a file, packed or not.
	isInFolder func(name string) bool
}

// pack accepts imports that are missing here, such as plugins, since the manager may have them.
func pack(snapshot *dsl.Snapshot) (*parcel, error) {
	if archive.ZipApplies(snapshot) != nil {
		return nil, engine.Faultf("a manager takes only Cloudify blueprints; convert this one with `toscanvas export --to cloudify`")
	}
	target, _ := exporter.Lookup("zip")
	result, err := target.Export(snapshot)
	if err != nil {
		return nil, engine.NewFault(err)
	}
	// A manager has its own plugins, and would not read the catalogs that a package carries.
	result.Files = slices.DeleteFunc(result.Files, func(f output.File) bool { return strings.Contains(f.Path, "/"+project.CarriedFolder+"/") })
	p := &parcel{Result: result, entry: inFolder(result.Files[0]), meaningful: project.Files{}}
	p.isInFolder = func(name string) bool {
		_, err := fs.Stat(snapshot.Project.FS, strings.TrimSuffix(snapshot.Project.Entry, p.entry)+name)
		return err == nil
	}
	for _, file := range result.Files {
		if name := inFolder(file); isMeaningful(name) {
			p.meaningful[name] = file.Data
		}
	}
	return p, nil
}

// isMeaningful is false for the files that only toscanvas reads.
func isMeaningful(name string) bool {
	return !strings.HasSuffix(name, ".layout.json") && path.Base(name) != "TOSCA.meta"
}

func inFolder(file output.File) string {
	_, name, _ := strings.Cut(file.Path, "/")
	return name
}

func hashOf(parts ...any) string {
	hash := sha256.New()
	_ = json.NewEncoder(hash).Encode(parts) // texts, bytes and values always encode, with the keys of maps sorted
	return fmt.Sprintf("%x", hash.Sum(nil))
}

// suffix ends the id under which these files are uploaded. So each version of a blueprint has an id of its own.
func (p *parcel) suffix() string { return "-" + hashOf(p.entry, p.meaningful)[:12] }

var notInID = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[^A-Za-z]+|[^\w.-]+`) })

// id returns the id to upload under, which starts with the first usable name.
func (p *parcel) id(names ...string) string {
	const longestName = 64
	for i, name := range names {
		names[i] = strings.Trim(notInID().ReplaceAllString(name, "-"), "-")
	}
	name := cmp.Or(cmp.Or(slices.DeleteFunc(names, func(name string) bool { return name == "blueprint" })...), "blueprint")
	return name[:min(len(name), longestName)] + p.suffix()
}

// differences names the meaningful files that are not the same among some others, or that the user no longer has.
// Another tool may have uploaded more of the same folder.
func (p *parcel) differences(others []project.File) []string {
	differing := maps.Clone(p.meaningful)
	for _, other := range others {
		if ours, isPacked := p.meaningful[other.Path]; isPacked && bytes.Equal(ours, other.Data) {
			delete(differing, other.Path)
		} else if isMeaningful(other.Path) && !p.isInFolder(other.Path) {
			differing[other.Path] = other.Data
		}
	}
	return differing.Paths()
}

func (p *parcel) files() (files []engine.SentFile) {
	for _, file := range p.Files {
		files = append(files, engine.SentFile{Path: inFolder(file), Size: len(file.Data)})
	}
	return files
}

// notes tells of the files that stay behind, and of what the manager has to supply.
func (p *parcel) notes() (notes []string) {
	const mostNotes = 8 // so that they do not push the files out of sight
	for _, group := range p.Groups() {
		if group[0].Weight > output.Harmless {
			notes = append(notes, group.String())
		}
	}
	if len(notes) > mostNotes {
		notes = append(notes[:mostNotes-1], fmt.Sprintf("there are %d more notes, which `toscanvas export --to zip` prints", len(notes)-mostNotes+1))
	}
	return notes
}
