package yamldoc

import (
	"sync"

	"github.com/toscanvas/toscanvas/dsl/source"
)

// Cache parses files that change little from one call to the next. It keeps
// the latest version of each file, and rereads only the entries whose text is
// new. The zero Cache is ready, and safe for concurrent use.
type Cache struct {
	mu sync.Mutex
	// Files move to older when recent is full, and are dropped from there
	// unless they are asked for again.
	recent, older map[fileKey]parsed
}

const cachedFiles = 512

type fileKey struct {
	path   string
	origin source.Origin
}

type parsed struct {
	doc    *Document
	pieces []piece
}

// Parse returns what [Parse] would. For an unchanged file that is the same
// Document as before, whose File is the earlier copy.
func (c *Cache) Parse(file *source.File) *Document {
	key := fileKey{file.Path, file.Origin}
	last := c.get(key)
	if last.doc == nil || last.doc.File.Text != file.Text || last.doc.File.Encoding != file.Encoding {
		earlier := make(map[pieceKey]piece, len(last.pieces))
		for _, p := range last.pieces {
			earlier[p.pieceKey] = p
		}
		last.doc, last.pieces = parse(file, earlier)
	}
	c.put(key, last)
	return last.doc
}

func (c *Cache) get(key fileKey) parsed {
	c.mu.Lock()
	defer c.mu.Unlock()
	if p, ok := c.recent[key]; ok {
		return p
	}
	return c.older[key]
}

func (c *Cache) put(key fileKey, p parsed) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.recent == nil || len(c.recent) >= cachedFiles {
		c.recent, c.older = map[fileKey]parsed{}, c.recent
	}
	c.recent[key] = p
}
