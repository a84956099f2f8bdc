package rpc

import (
	"slices"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/share"
)

type encodedLink struct {
	Fragment string   `json:"fragment"`
	Files    []string `json:"files"`
	Catalogs int      `json:"catalogs"`
	// Credentials are the literals that whoever has the link could read.
	Credentials []problem `json:"credentials"`
}

func (s *Session) encodeLink(none) (encodedLink, error) {
	snap, err := s.snapshotAsDrawn()
	if err != nil {
		return encodedLink{}, err
	}
	bundle, err := share.Gather(snap)
	if err != nil {
		return encodedLink{}, err
	}
	credentials := slices.DeleteFunc(slices.Clone(snap.Diagnostics), func(d diag.Diagnostic) bool { return d.Code != "literal-secret" })
	link := encodedLink{Files: bundle.Files.Paths(), Catalogs: len(bundle.Catalogs), Credentials: s.problems(credentials)}
	link.Fragment, err = share.Encode(bundle)
	return link, err
}

type decodeLinkParams struct {
	Link string `json:"link"`
}

type decodedLink struct {
	Blueprint fileTree   `json:"blueprint"`
	Catalogs  []fileTree `json:"catalogs"`
}

func (s *Session) decodeLink(p decodeLinkParams) (decodedLink, error) {
	bundle, err := share.Decode(p.Link)
	if err != nil {
		return decodedLink{}, err
	}
	decoded := decodedLink{Blueprint: s.attachTree(bundle.Entry, bundle.Files)}
	for _, catalog := range bundle.Catalogs {
		decoded.Catalogs = append(decoded.Catalogs, s.attachTree(catalog.Entry, catalog.Files))
	}
	return decoded, nil
}
