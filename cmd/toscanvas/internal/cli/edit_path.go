package cli

import (
	"strings"

	"github.com/toscanvas/toscanvas/dsl/model"
)

// propertyPath turns a PROPERTY.PATH into keys below a node template. Dots join
// parts into one key where the node or its type has such a key. The node may be nil.
func propertyPath(node *model.Node, typed string) []string {
	path, parts := []string{"properties"}, splitPath(typed)
	if node == nil {
		return append(path, parts...)
	}
	value, schema := node.Properties, &model.Schema{Type: node.Type}
	for len(parts) > 0 {
		length := len(parts)
		for ; length > 1; length-- {
			if key := strings.Join(parts[:length], "."); value.Get(key) != nil || schema.IsRecord() && schema.Type.Properties.Has(key) {
				break
			}
		}
		key := strings.Join(parts[:length], ".")
		path, parts, value, schema = append(path, key), parts[length:], value.At(key), schema.Below(key)
	}
	return path
}

// splitPath cuts at dots and around brackets: a.b[0]["c.d"]. A backslash or quotes make these ordinary characters.
func splitPath(typed string) (parts []string) {
	var part strings.Builder
	var quote rune
	escaped := false
	for _, r := range typed + "." {
		switch {
		case escaped:
			escaped = false
			part.WriteRune(r)
		case r == '\\':
			escaped = true
		case r == quote:
			quote = 0
		case quote == 0 && part.Len() == 0 && (r == '"' || r == '\''):
			quote = r
		case quote != 0 || !strings.ContainsRune(".[]", r):
			part.WriteRune(r)
		case part.Len() > 0:
			parts = append(parts, part.String())
			part.Reset()
		}
	}
	if part.Len() > 0 || len(parts) == 0 { // an open quote, or no key at all
		return []string{typed}
	}
	return parts
}
