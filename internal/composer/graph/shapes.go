package graph

import (
	"slices"

	"github.com/toscanvas/toscanvas/dsl/layout"
	"github.com/toscanvas/toscanvas/internal/composer/designs"
)

// Update is how the picture differs from the one of the update before.
type Update struct {
	Serial       int             `json:"serial"`
	Whole        bool            `json:"whole"`
	Cards        []Card          `json:"cards"`
	RemovedCards []string        `json:"removedCards"`
	Edges        []Edge          `json:"edges"`
	RemovedEdges []string        `json:"removedEdges"`
	Outlines     []Outline       `json:"outlines"`
	Annotations  []Annotation    `json:"annotations"`
	Bounds       Box             `json:"bounds"`
	Icons        map[string]Icon `json:"icons"`            // only with the whole graph
	Places       *Places         `json:"places,omitempty"` // only if they have changed
	LayoutError  string          `json:"layoutError,omitempty"`
}

// Point is a position in the picture's coordinates.
type Point struct {
	X int `json:"x"`
	Y int `json:"y"`
}

// Box is a rectangle in the picture's coordinates.
type Box struct {
	X      int `json:"x"`
	Y      int `json:"y"`
	Width  int `json:"width"`
	Height int `json:"height"`
}

// Icon is an SVG path and the hue to draw it in.
type Icon struct {
	Hue  int    `json:"hue"`
	Path string `json:"path"`
}

// Card is a node as it is drawn.
type Card struct {
	Face
	Ports []Port   `json:"ports"`
	Lines []string `json:"lines,omitempty"` // below its title
	// Designs say what is inside it.
	Designs []designs.Step `json:"designs,omitempty"`
}

// Face is all of a card but its lists.
type Face struct {
	Name      string `json:"name"`
	Type      string `json:"type"`
	ShortType string `json:"shortType"` // or what tells more, as in [layout.Card.Detail]
	Icon      string `json:"icon"`
	Box       Box    `json:"box"`
	Host      string `json:"host,omitempty"` // the card that it is drawn in
	Hosted    bool   `json:"hosted,omitempty"`
	Depth     int    `json:"depth,omitempty"`
	Guests    int    `json:"guests,omitempty"`
	Collapsed bool   `json:"collapsed,omitempty"`
	Hidden    bool   `json:"hidden,omitempty"`
	File      string `json:"file,omitempty"` // only if the nodes are spread over files
	Errors    int    `json:"errors,omitempty"`
	Warnings  int    `json:"warnings,omitempty"`
	Unchecked bool   `json:"unchecked,omitempty"`
	Broken    bool   `json:"broken,omitempty"`
	// Packed is the archive that holds its designs, if none can be opened.
	Packed string `json:"packed,omitempty"`
}

func (c *Card) equal(other *Card) bool {
	return c.Face == other.Face && slices.Equal(c.Ports, other.Ports) && slices.Equal(c.Lines, other.Lines) && slices.Equal(c.Designs, other.Designs)
}

// Port is a place on a card's side where a wire can start or end.
type Port struct {
	ID     string `json:"id"` // req:NAME or cap:NAME
	Offset int    `json:"offset"`
	Linked bool   `json:"linked,omitempty"`
	Unmet  bool   `json:"unmet,omitempty"`
	Plain  bool   `json:"plain,omitempty"` // every card has it, so its name says nothing
	// About says what a need takes, and why.
	About string `json:"about,omitempty"`
}

// Edge is the line that is drawn for a link, or for a function that reads another node.
type Edge struct {
	ID     string `json:"id"`
	Kind   string `json:"kind"`
	Source string `json:"source"`
	Target string `json:"target"`
	Index  int    `json:"index"` // among the source's links; -1 for a function's reference
	// From and To are the cards at the arrow's tail and head.
	From     string `json:"from"`
	To       string `json:"to"`
	Tail     Point  `json:"tail"`
	Head     Point  `json:"head"`
	Path     string `json:"path"`
	Box      Box    `json:"box"`
	Label    string `json:"label"`
	LabelBox Box    `json:"labelBox"`
	Quiet    bool   `json:"quiet,omitempty"` // the label shows only while the edge is selected
}

// Annotation is a note or a frame. It is known by its index.
type Annotation struct {
	Kind layout.AnnotationKind `json:"kind"`
	Box  Box                   `json:"box"`
	Text string                `json:"text"`
}

// Outline is the shape around the members of a group or the targets of a policy.
type Outline struct {
	Name     string `json:"name"`
	Policy   bool   `json:"policy"`
	Boxes    []Box  `json:"boxes"`
	Label    string `json:"label"`
	LabelBox Box    `json:"labelBox"`
}
