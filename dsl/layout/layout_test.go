package layout

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/dsl/model"
)

func TestRandomTopologiesNeverOverlapAndThenStayStill(t *testing.T) {
	for seed := range uint64(150) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			random := rand.New(rand.NewPCG(seed, 1))
			b := sketch(model.TOSCA, tangledWords(random, 1+random.IntN(40), random.IntN(100)))
			first := Arrange(b, Options{})
			CheckPicture(t, b, first)
			checkStill(t, first, Arrange(b, Options{}), b.Nodes.Names()...)
			checkStill(t, first, Arrange(b, Options{Placement: first.Placement()}), b.Nodes.Names()...)

			heap := first.Placement()
			for _, name := range b.Nodes.Names() {
				heap[name] = Place{X: random.IntN(400), Y: random.IntN(400), In: heap[name].In, Collapsed: random.IntN(5) == 0}
				if random.IntN(4) == 0 {
					delete(heap, name)
				}
			}
			settled := Arrange(b, Options{Placement: heap})
			CheckPicture(t, b, settled)
			checkStill(t, settled, Arrange(b, Options{Placement: settled.Placement()}), b.Nodes.Names()...)
		})
	}
}

func TestANewCardGoesNearItsNeighbourAndMovesNoOther(t *testing.T) {
	const words = "a>b a>c b>d c>d e f g@e"
	before := Arrange(sketch(model.TOSCA, words), Options{})
	b := sketch(model.TOSCA, "new>d loner "+words)
	after := Arrange(b, Options{Placement: before.Placement()})
	CheckPicture(t, b, after)
	checkStill(t, before, after, "a", "b", "c", "d", "e", "f", "g")
	if far := distance(after.Card("new").Center(), after.Card("d").Center()); far > 2*CardWidth {
		t.Errorf("the new card is %d pixels from its neighbour", far)
	}
}

func TestAMovedCardGivesWay(t *testing.T) {
	b := sketch(model.TOSCA, "a b")
	p := Arrange(b, Options{Placement: Placement{"a": {X: 10}, "b": {}}, Moved: []string{"a"}})
	CheckPicture(t, b, p)
	if at := p.Card("b").Rect; at.X != 0 || at.Y != 0 {
		t.Errorf("the card that was there first went to %v", at)
	}
}

func TestAGrowingHostStaysAndItsNeighboursMoveNoFurtherThanItGrew(t *testing.T) {
	words := "app@n12 " + repeat(25, func(i int) string { return fmt.Sprint("n", i) })
	before := Arrange(sketch(model.TOSCA, words), Options{})
	for _, shift := range []Point{{150, 0}, {-150, 0}, {0, 90}, {0, -90}} {
		b, places := sketch(model.TOSCA, words+" new@n12"), before.Placement()
		places["new"] = Place{X: hostPadding + shift.X*2, Y: hostHeader + shift.Y, In: "n12"}
		after := Arrange(b, Options{Placement: places, Moved: []string{"new"}})
		CheckPicture(t, b, after)
		checkStill(t, before, after, "app")
		for _, card := range before.Cards {
			if far := distance(card.Center(), after.Card(card.Node.Name).Center()); far > distance(Point{}, shift)*2+cardGap {
				t.Errorf("growth by %v moves %s by %d pixels", shift, card.Node.Name, far)
			}
		}
	}
}

func TestTheGuestsOfADeletedHostStayWhereTheyWere(t *testing.T) {
	before := Arrange(sketch(model.TOSCA, "other app@web web@vm db@vm vm@rack"), Options{})
	checkStill(t, before, Arrange(sketch(model.TOSCA, "other app@web db"), Options{Placement: before.Placement()}), "other", "app", "web", "db")
}

func TestDeeplyNestedGroupsGetABoundedNumberOfOutlines(t *testing.T) {
	if p := Arrange(nestedGroups(100), Options{}); len(p.Outlines) != deepestNesting+1 {
		t.Errorf("got %d outlines", len(p.Outlines))
	}
}

// nestedGroups has groups that each hold a node and the group before.
func nestedGroups(depth int) *model.Blueprint {
	b := sketch(model.Cloudify, repeat(depth, func(i int) string { return fmt.Sprint("n", i) }))
	var inner []string
	for i := range depth {
		name := fmt.Sprint("g", i)
		b.Groups.Set(name, &model.Group{Members: append(inner, fmt.Sprint("n", i))})
		inner = []string{name}
	}
	return b
}

func TestARenamedHostKeepsItsPlace(t *testing.T) {
	stored := Placement{"old": {X: 700, Y: 300, Collapsed: true}, "app": {X: hostPadding, Y: hostHeader, In: "old"}}
	card := Arrange(sketch(model.TOSCA, "app@new"), Options{Placement: stored}).Card("new")
	if card.X != 700 || card.Y != 300 || !card.Collapsed {
		t.Errorf("the host is at %v, collapsed %t", card.Rect, card.Collapsed)
	}
}

func TestAHostWrapsTightlyAndTakesOverEdgesWhenCollapsed(t *testing.T) {
	b := sketch(model.TOSCA, "app@vm app>db")
	open := Arrange(b, Options{})
	if vm := open.Card("vm"); vm.W != CardWidth+2*hostPadding || vm.H != hostHeader+CardHeight+hostPadding {
		t.Errorf("the host is %v", vm.Rect)
	}
	closed := Arrange(b, Options{Fresh: true, Placement: Placement{"vm": {Collapsed: true}}})
	if len(closed.Edges) != 1 || closed.Edges[0].From != closed.Card("vm") || !closed.Card("app").Hidden {
		t.Errorf("the collapsed host does not stand for its guest: %+v", closed.Edges)
	}
}

func TestALoopOfHostsLosesNoLink(t *testing.T) {
	p := Arrange(sketch(model.TOSCA, "a@b b@c c@a"), Options{})
	if len(p.Edges) != 1 || p.Edges[0].Kind != Hosting {
		t.Errorf("want the link that closes the loop as the one edge, got %d", len(p.Edges))
	}
}

func TestAFlowReadsLeftToRight(t *testing.T) {
	p := Arrange(sketch(model.DCAE, "analytics<events collector>events"), Options{})
	collector, events, analytics := p.Card("collector"), p.Card("events"), p.Card("analytics")
	if collector.right() >= events.X || events.right() >= analytics.X {
		t.Errorf("collector %v, events %v, analytics %v", collector.Rect, events.Rect, analytics.Rect)
	}
}

func TestAlienPositionsAreWhereCardsStart(t *testing.T) {
	b := sketch(model.Alien, "a b")
	b.Nodes.Get("a").Metadata = model.NewMap().With("a4c_edit_x", model.NewString("-40")).With("a4c_edit_y", model.NewInt(90))
	p := Arrange(b, Options{})
	CheckPicture(t, b, p)
	if at := p.Card("a").Rect; at.X != -40 || at.Y != 90 {
		t.Errorf("the card is at %v", at)
	}
}

func TestAnEdgeGoesRoundACardInItsWay(t *testing.T) {
	p := Arrange(sketch(model.TOSCA, "a>b wall"), Options{Placement: Placement{"a": {}, "wall": {Y: 120}, "b": {Y: 240}}})
	if EdgesUnderCards(p) > 0 {
		t.Errorf("the edge runs under the card: %s", p.Edges[0].Path)
	}
}

func TestALongEdgeGetsALaneAndCrossesNothing(t *testing.T) {
	p := Arrange(sketch(model.TOSCA, "queue>tool db>net db>tool net>tool api>queue api>db"), Options{})
	if count := Crossings(p); count > 0 {
		t.Errorf("%d pairs of edges cross", count)
	}
	if EdgesUnderCards(p) > 0 {
		t.Error("an edge runs under a card")
	}
}

func TestABundleOfEdgesKeepsToLanesOfItsOwn(t *testing.T) {
	words := repeat(8, func(i int) string { return fmt.Sprintf("n%[1]d@net cluster>n%[1]d n%[1]d>gateway", i) })
	p := Arrange(sketch(model.TOSCA, words), Options{})
	if shared, under := SharedStations(p), EdgesUnderCards(p); shared+under > 0 {
		t.Errorf("tracks share %d places, and %d run under a card", shared, under)
	}
	for _, edge := range p.Edges {
		tail, head := Rect{}.at(edge.Path[0]), Rect{}.at(edge.Path[len(edge.Path)-1])
		if edge.stations == nil || edge.From.gapTo(tail) != 0 || edge.To.gapTo(head) != 0 {
			t.Errorf("%s is no track from the side of %v to that of %v", edge.Path, edge.From.Rect, edge.To.Rect)
		}
	}
}

func TestThePreviousPictureChangesNoEdge(t *testing.T) {
	const words = "a>b a>c b>d c>d a>d e@b e>c"
	first := Arrange(sketch(model.TOSCA, words), Options{})
	moved := first.Placement()
	moved["d"] = Place{X: 900}
	for name, c := range map[string]struct {
		words  string
		places Placement
	}{"the same": {words, first.Placement()}, "a moved card": {words, moved}, "another link": {strings.Replace(words, "e>c", "e>d", 1), first.Placement()}} {
		b := sketch(model.TOSCA, c.words)
		cold, warm := Arrange(b, Options{Placement: c.places}), Arrange(b, Options{Placement: c.places, Previous: first})
		if !slices.EqualFunc(cold.Edges, warm.Edges, func(a, b *Edge) bool { return slices.Equal(a.Path, b.Path) && a.LabelBox == b.LabelBox }) {
			t.Errorf("%s: the edges differ", name)
		}
	}
}

func TestAPictureTooWideForTracksHasCurvesRoundItsCards(t *testing.T) {
	places := Placement{"a": {}, "wall": {Y: 120}, "b": {Y: 240}, "far": {X: farthest, Y: farthest}}
	if p := Arrange(sketch(model.TOSCA, "a>b wall far"), Options{Placement: places}); EdgesUnderCards(p) > 0 || p.Edges[0].stations != nil {
		t.Errorf("the edge is %s", p.Edges[0].Path)
	}
}

func TestThirteenCardsFitTheViewWhateverTheirShape(t *testing.T) {
	for name, word := range map[string]func(i int) string{
		"apart": func(i int) string { return fmt.Sprint("n", i) },
		"chain": func(i int) string { return fmt.Sprintf("n%d>n%d", i, min(i+1, 12)) },
		"star":  func(i int) string { return fmt.Sprintf("n%d>n0", i) },
		"tree":  func(i int) string { return fmt.Sprintf("n%d>n%d", i/2, i) },
	} {
		p := Arrange(sketch(model.TOSCA, repeat(13, word)), Options{})
		if size := NameSize * 1000 / viewShape.shrinkage(p.Bounds); size < 9 {
			t.Errorf("%s: %v leaves names %d pixels high", name, p.Bounds, size)
		}
	}
}

func TestAnOutlineNeverEnclosesAStranger(t *testing.T) {
	b := sketch(model.TOSCA, "a b c")
	b.Groups.Set("near", &model.Group{Members: []string{"a", "b", "near"}})
	b.Groups.Set("split", &model.Group{Members: []string{"a", "c"}})
	p := Arrange(b, Options{Placement: Placement{"a": {}, "b": {X: 300}, "c": {X: 600}}})
	if near, split := len(p.Outlines[0].Boxes), len(p.Outlines[1].Boxes); near != 1 || split != 2 {
		t.Errorf("%d boxes round neighbours and %d round cards with one between them", near, split)
	}
}

func TestIconsGoByWholeWords(t *testing.T) {
	for name, want := range map[string]string{"x.DiamondAgent": "node", "x.iam.User": "shield", "x.RSAKey": "key", "x.Report": "node", "x.dockerHost": "compute", "x.VduCp": "port", "x.Gcp": "node"} {
		if got := IconOf(&model.Type{Decl: model.Decl{Name: name}}).Name; got != want {
			t.Errorf("%s has the icon %s, not %s", name, got, want)
		}
	}
}

func repeat(count int, word func(i int) string) string {
	words := make([]string, count)
	for i := range words {
		words[i] = word(i)
	}
	return strings.Join(words, " ")
}

func BenchmarkArrange(b *testing.B) {
	shapes := []struct {
		name  string
		words func(nodes int) string
	}{
		{"stacks", func(nodes int) string {
			return repeat(nodes/5, func(i int) string {
				return fmt.Sprintf("web%[1]d@vm%[1]d dbms%[1]d@vm%[1]d db%[1]d@dbms%[1]d app%[1]d@web%[1]d app%[1]d>db%[1]d", i)
			})
		}},
		{"chain", func(nodes int) string {
			return repeat(nodes, func(i int) string { return fmt.Sprintf("n%d>n%d", i, i+1) })
		}},
		{"star", func(nodes int) string { return repeat(nodes, func(i int) string { return fmt.Sprintf("n%d>hub", i) }) }},
		{"tangled", func(nodes int) string { return tangledWords(rand.New(rand.NewPCG(1, 1)), nodes, 0) }},
	}
	for _, shape := range shapes {
		for _, nodes := range []int{100, 1000, 10_000} {
			b.Run(fmt.Sprint(shape.name, "/", nodes), func(b *testing.B) {
				blueprint := sketch(model.Cloudify, shape.words(nodes))
				b.ReportAllocs()
				for b.Loop() {
					Arrange(blueprint, Options{})
				}
			})
		}
	}
}
