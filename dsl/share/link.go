// Package share packs a blueprint into a link and unpacks it again.
//
// The whole blueprint travels in the link's fragment, which browsers send to
// no server. Every released version of the format stays readable.
package share

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/url"
	"strings"
)

const (
	version = "v1"
	// maxInflated is the size of the largest JSON document in a link.
	maxInflated = 20 << 20
)

// The reasons for which a link is refused.
var (
	ErrNotALink = errors.New("this is not a toscanvas link, which ends in #v1. and a long run of letters and digits")
	ErrDamaged  = errors.New("the link is cut off or damaged; copy all of it, or ask for the blueprint as a zip, since chat and mail programs shorten long links")
	ErrTooLarge = errors.New("a link holds at most 20 MB in 5,000 files; share the blueprint as a zip instead")
	ErrVersion  = errors.New("the link was made by a newer toscanvas; update this one to open it")
)

// Encode returns the fragment of the link that holds b, without its #.
func Encode(b Bundle) (string, error) {
	if err := b.check(); err != nil {
		return "", err
	}
	var document, packed bytes.Buffer
	encoder := json.NewEncoder(&document)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(toWire(b)); err != nil {
		return "", err
	}
	if document.Len() > maxInflated {
		return "", ErrTooLarge
	}
	deflater, _ := flate.NewWriter(&packed, flate.BestCompression) // only an unknown level fails
	_, err := document.WriteTo(deflater)
	if err = errors.Join(err, deflater.Close()); err != nil {
		return "", err
	}
	return version + "." + base64.RawURLEncoding.EncodeToString(packed.Bytes()), nil
}

// Link returns the address that opens a fragment in the composer of the site at base.
func Link(base, fragment string) string {
	return strings.TrimSuffix(strings.TrimRight(base, "/"), "/app") + "/app/#" + fragment
}

// LengthWarning says what will not take a whole link of this length, or returns "" if all will.
func LengthWarning(link string) string {
	const chat, firefox, chromium = 2000, 1 << 20, 2 << 20
	switch length := len(link); {
	case length > chromium:
		return fmt.Sprintf("the link has %d characters, too many for Chrome, Edge and Firefox to open; send the blueprint as a zip instead", length)
	case length > firefox:
		return fmt.Sprintf("the link has %d characters, too many for Firefox to open; send the blueprint as a zip instead", length)
	case length > chat:
		return fmt.Sprintf("the link has %d characters, and some chat and mail programs cut one at %d; if it arrives cut off, send it in a file", length, chat)
	}
	return ""
}

// Decode opens a whole link or its fragment. It accepts what mail programs add
// to a link: line breaks, percent escapes and punctuation behind it.
func Decode(link string) (Bundle, error) {
	payload, err := payloadOf(link)
	if err != nil {
		return Bundle{}, err
	}
	packed := base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(payload))
	document, err := io.ReadAll(io.LimitReader(flate.NewReader(packed), maxInflated+1))
	if len(document) > maxInflated {
		return Bundle{}, ErrTooLarge
	}
	var w wireBundle
	if err != nil || json.Unmarshal(document, &w) != nil {
		return Bundle{}, ErrDamaged
	}
	b, err := w.bundle()
	if err != nil {
		return Bundle{}, err
	}
	if err := b.check(); err != nil {
		return Bundle{}, fmt.Errorf("the link cannot be opened: %w", err)
	}
	return b, nil
}

func payloadOf(link string) (string, error) {
	if len(link) > 2*maxInflated {
		return "", ErrTooLarge
	}
	if unescaped, err := url.PathUnescape(link); err == nil {
		link = unescaped
	}
	fragment := strings.Join(strings.Fields(link[strings.LastIndexByte(link, '#')+1:]), "")
	name, payload, _ := strings.Cut(fragment, ".")
	if number, ok := strings.CutPrefix(name, "v"); !ok || number == "" || strings.Trim(number, "0123456789") != "" {
		return "", ErrNotALink
	}
	if name != version {
		return "", ErrVersion
	}
	return strings.TrimRight(payload, `=.,;:!?)]>"'`), nil
}
