package rpc

import (
	"cmp"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/share"
	"github.com/toscanvas/toscanvas/internal/composer/intake"
	"github.com/toscanvas/toscanvas/internal/composer/run"
)

type encodeLinkParams struct {
	// Page is the address of the composer, to which the fragment is added.
	Page string `json:"page"`
	// Other adds the version that the draft is compared with.
	Other *otherRole `json:"other,omitempty"`
}

type otherRole struct {
	Name    string `json:"name"`
	IsNewer bool   `json:"isNewer"`
}

type encodedLink struct {
	Fragment      string        `json:"fragment"`
	Draft         linkContents  `json:"draft"`
	Other         *linkContents `json:"other,omitempty"`
	LengthWarning string        `json:"lengthWarning,omitempty"`
}

// linkContents is what a link holds of one version.
type linkContents struct {
	Files []string `json:"files"`
	// CatalogFiles are those of the user's catalogs.
	CatalogFiles []string   `json:"catalogFiles"`
	LeftOut      []omission `json:"leftOut"`
	// Credentials are the literals that whoever has the link could read.
	Credentials []problem `json:"credentials"`
}

type omission struct {
	Path   string `json:"path"`
	Reason string `json:"reason"`
}

func (s *Session) encodeLink(snap *dsl.Snapshot, p encodeLinkParams) (encodedLink, error) {
	bundle, contents, err := s.gather(s.asDrawn(snap))
	if err != nil {
		return encodedLink{}, err
	}
	link := encodedLink{Draft: contents}
	if len(bundle.Catalogs) < len(s.savedCatalogs()) {
		link.Draft.LeftOut = append(link.Draft.LeftOut, omission{"catalogs", "those that the blueprint does not import"})
	}
	if p.Other != nil {
		if snap, err = s.other.Snapshot(snap); err != nil {
			return link, err
		}
		second, contents, err := s.gather(snap)
		if err != nil {
			return link, err
		}
		link.Other, bundle.Other = &contents, &share.OtherVersion{Tree: second.Tree, Catalogs: second.Catalogs, Name: p.Other.Name, IsNewer: p.Other.IsNewer}
	}
	link.Fragment, err = share.Encode(bundle)
	link.LengthWarning = share.LengthWarning(p.Page + "#" + link.Fragment)
	return link, err
}

func (s *Session) gather(snap *dsl.Snapshot) (share.Bundle, linkContents, error) {
	collected := share.Collect(snap, project.Outgoing)
	bundle, err := collected.Bundle()
	contents := linkContents{Files: collected.Files.Paths(), Credentials: s.problems(collected.Credentials())}
	for _, catalog := range bundle.Catalogs {
		contents.CatalogFiles = append(contents.CatalogFiles, catalog.Files.Paths()...)
	}
	for _, left := range collected.Remainder() {
		contents.LeftOut = append(contents.LeftOut, omission{left.Path, left.Reason.Error()})
	}
	return bundle, contents, err
}

type decodeLinkParams struct {
	Link string `json:"link"`
}

type decodedLink struct {
	Blueprint fileTree   `json:"blueprint"`
	Catalogs  []fileTree `json:"catalogs"`
	Name      string     `json:"name"`
	Reader    string     `json:"reader,omitempty"`
	// Other is the second version, if the link has one. IsNewer is set only there.
	Other   *decodedLink `json:"other,omitempty"`
	IsNewer bool         `json:"isNewer,omitempty"`
}

func (s *Session) decodeLink(p decodeLinkParams) (decodedLink, error) {
	bundle, err := share.Decode(p.Link)
	if err != nil {
		return decodedLink{}, err
	}
	link := decodedLink{Blueprint: s.attachTree(bundle.Tree), Catalogs: s.attachTrees(bundle.Catalogs), Name: intake.Name(bundle.Tree), Reader: bundle.Reader}
	if o := bundle.Other; o != nil {
		link.Other = &decodedLink{Blueprint: s.attachTree(o.Tree), Catalogs: s.attachTrees(o.Catalogs), Name: cmp.Or(o.Name, "The other version"), IsNewer: o.IsNewer}
	}
	return link, nil
}

func (s *Session) carryingLink(snap *dsl.Snapshot, _ none) (run.CarriedDraft, error) {
	return run.Carry(snap, s.files.fs())
}
