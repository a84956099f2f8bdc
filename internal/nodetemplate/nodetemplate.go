// Package nodetemplate builds the node templates of a Cloudify blueprint as values.
package nodetemplate

import (
	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/dsl/model"
)

// Link is a relationship to the node named Target.
type Link struct {
	Type       string
	Target     string
	Properties *model.Value // a map, or nil
}

// Value returns the link as an item of a template's relationships.
func (l Link) Value() *model.Value {
	return withProperties(ofType(l.Type).With("target", model.NewString(l.Target)), l.Properties)
}

// New returns the body of a template. The link to its host comes first, unless host is "".
func New(typeName, host string, properties *model.Value, links []Link) *model.Value {
	var items []*model.Value
	if host != "" {
		items = append(items, Link{Type: catalog.ContainedIn, Target: host}.Value())
	}
	for _, link := range links {
		items = append(items, link.Value())
	}
	body := withProperties(ofType(typeName), properties)
	if len(items) == 0 {
		return body
	}
	return body.With("relationships", model.NewList(items...))
}

func ofType(name string) *model.Value { return model.NewMap().With("type", model.NewString(name)) }

func withProperties(body, properties *model.Value) *model.Value {
	if len(properties.Entries()) == 0 {
		return body
	}
	return body.With("properties", properties)
}
