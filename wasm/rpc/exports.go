package rpc

import (
	"bytes"
	"maps"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/share"
	"github.com/toscanvas/toscanvas/exporter/output"
	"github.com/toscanvas/toscanvas/internal/composer/intake"
	"github.com/toscanvas/toscanvas/wasm/internal/preview"
)

type exportParams struct {
	Target string `json:"target"`
	// Reader is the tool to write for, if the target has a choice.
	Reader string `json:"reader,omitempty"`
}

func (s *Session) generated(snap *dsl.Snapshot) preview.Export {
	return preview.Live(snap, s.files.fs())
}

func (s *Session) previewExport(snap *dsl.Snapshot, p exportParams) (preview.Export, error) {
	target, err := preview.Lookup(p.Target, p.Reader)
	if err != nil {
		return preview.Export{}, err
	}
	return preview.Of(target, s.asDrawn(snap), s.files.fs()), nil
}

type download struct {
	// Suffix follows the draft's name in the name of the file.
	Suffix string `json:"suffix"`
	Bytes  blob   `json:"bytes"`
}

func (s *Session) export(snap *dsl.Snapshot, p exportParams) (download, error) {
	target, err := preview.Lookup(p.Target, p.Reader)
	if err != nil {
		return download{}, err
	}
	result, err := target.Export(s.asDrawn(snap))
	if err != nil {
		return download{}, err
	}
	suffix := target.Extension
	if suffix == "" {
		suffix = "-" + target.Name + ".zip"
	}
	data, err := target.Bytes(result)
	return download{Suffix: suffix, Bytes: s.attach(data)}, err
}

type recordsParams struct {
	ReplacesEarlier bool `json:"replacesEarlier"`
}

// records gives the files that let a saved folder open as the same draft.
func (s *Session) records(p recordsParams) (fileTree, error) {
	draft := share.Tree{Entry: s.main.entry, Files: s.files.fs()}
	records, err := intake.Records(draft, intake.Unnamed(draft, s.savedCatalogs()), p.ReplacesEarlier)
	return s.attachTree(share.Tree{Files: records}), err
}

// zipDraft packs every file of the draft as it is, valid or not, so that it opens as the same draft.
func (s *Session) zipDraft(none) (download, error) {
	var all output.Result
	files := s.files.fs()
	records, err := intake.Records(share.Tree{Entry: s.main.entry, Files: files}, s.savedCatalogs(), false)
	if err != nil {
		return download{}, err
	}
	maps.Copy(files, records)
	for _, path := range files.Paths() {
		all.Files = append(all.Files, output.File{Path: path, Data: files[path], Executable: bytes.HasPrefix(files[path], []byte("#!"))})
	}
	data, err := all.Zip()
	return download{Suffix: ".zip", Bytes: s.attach(data)}, err
}
