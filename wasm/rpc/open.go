package rpc

import (
	"bytes"

	"github.com/toscanvas/toscanvas/internal/composer/blank"
	"github.com/toscanvas/toscanvas/internal/composer/intake"
	"github.com/toscanvas/toscanvas/internal/record"
)

type openParams struct {
	intake.Options
	Files []attachedFile `json:"files"`
}

// opened is an [intake.Result] whose files are attached to the reply.
type opened struct {
	Blueprint    *fileTree  `json:"blueprint,omitempty"`
	Catalogs     []fileTree `json:"catalogs"`
	Root         string     `json:"root"`
	Archive      string     `json:"archive,omitempty"`
	Candidates   []string   `json:"candidates"`
	Name         string     `json:"name"`
	CatalogFault string     `json:"catalogFault,omitempty"`
	// Reader is that of a project file among the files, and SettingsFault says why such a file was not used.
	Reader        string `json:"reader,omitempty"`
	SettingsFault string `json:"settingsFault,omitempty"`
	// HasRecord says that the blueprint was imported earlier, so its files may have been edited since.
	HasRecord bool `json:"hasRecord,omitempty"`
	// Import is present if the files were a tool's own. The blueprint, if there is one, is then new.
	Import *importReport `json:"import,omitempty"`
}

// open leaves the open draft alone: the page makes a new one from the result.
func (s *Session) open(p openParams) (opened, error) {
	files, err := s.receiveFiles(p.Files)
	if err != nil {
		return opened{}, err
	}
	if found := intake.ToImport(files); found != nil {
		return s.openImported(found)
	}
	sorted, err := intake.Sort(files, p.Options)
	if err != nil {
		return opened{}, err
	}
	result := opened{
		Catalogs: s.attachTrees(sorted.Catalogs), Root: sorted.Root, Archive: sorted.Archive,
		Candidates: sorted.Candidates, Name: sorted.Name, CatalogFault: sorted.CatalogFault,
		Reader: sorted.Reader, SettingsFault: sorted.SettingsFault,
	}
	if sorted.Blueprint != nil {
		result.Blueprint = new(s.attachTree(*sorted.Blueprint))
		result.HasRecord = bytes.Contains(sorted.Blueprint.Files[sorted.Blueprint.Entry], []byte(record.Key))
	}
	return result, nil
}

type pasteParams struct {
	Text string `json:"text"`
}

func classifyPaste(p pasteParams) (intake.Paste, error) { return intake.Classify(p.Text), nil }

type blankParams struct {
	// Version is left out for the default dialect.
	Version string `json:"version,omitempty"`
	Name    string `json:"name"`
}

func (*Session) blank(p blankParams) (string, error) { return blank.Text(p.Version, p.Name) }

func (*Session) blankDialects(none) ([]blank.Dialect, error) { return blank.Dialects(), nil }
