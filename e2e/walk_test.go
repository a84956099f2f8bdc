package e2e

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/internal/corpus"
	"github.com/toscanvas/toscanvas/web/examples"
)

var (
	walkSeed  = flag.Int("walk-seed", 0, "the seed of the first random walk")
	walkCount = flag.Int("walks", 3, "how many random walks to take, each with the next seed")
	walkSteps = flag.Int("walk-steps", 20, "the steps of each random walk")
)

// A walk is a user who does one thing after another at random, with the real mouse and keyboard.
type walk struct {
	*page
	random *rand.Rand
	log    []string
	// start holds the files as they were when the undo history began.
	start map[string]storedFile
	// partlyInView holds the cards that were not wholly in view before this step.
	partlyInView map[string]string
}

// TestRandomWalk checks after each step that nothing typed is lost, that the card acted on is in view, and that
// canvas, outline and text agree. At each reload, and at the end, it undoes and redoes everything.
func TestRandomWalk(t *testing.T) {
	for seed := *walkSeed; seed < *walkSeed+*walkCount; seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			w := &walk{random: rand.New(rand.NewPCG(uint64(seed), 0))}
			t.Cleanup(func() {
				if t.Failed() {
					t.Logf("repeat with: make walk SEED=%d WALKS=1 STEPS=%d\n%s", seed, *walkSteps, strings.Join(w.log, "\n"))
				}
			})
			w.page = newPage(t)
			w.allowClipboard()
			w.open(seed)
			w.showPanel("outline")
			w.start = w.storedDraft().Files
			for range *walkSteps {
				w.step()
				w.checkAgreement()
				w.checkNoFailure()
			}
			w.reloadAndCompare()
		})
	}
}

var walkCorpus = []string{
	"corpus/cloudify-real/blueprint-examples/virtual-machine/aws.yaml",
	"corpus/tosca1/tosca-parser/tosca_single_instance_wordpress.yaml",
	"corpus/alien/library/cloudify/topologies/cfy411_aws/types.yml",
}

// open takes turns between the sample of two hosts, the built-in examples and the corpus.
func (w *walk) open(seed int) {
	switch turn, all := seed/3, examples.All(); seed % 3 {
	case 0:
		w.note("open %s", twoHostsFile)
		text, err := os.ReadFile(twoHostsFile)
		if err != nil {
			w.t.Fatal(err)
		}
		w.openText(string(text))
	case 1:
		name := oneOf(w, all).Name
		w.note("open the example %s", name)
		w.visit(shared.site.URL + "/app/#example=" + name)
		w.waitForText("[data-draft-menu]", name)
	default:
		path := walkCorpus[turn%len(walkCorpus)]
		w.note("open %s", path)
		w.openPaths(corpus.Path(w.t, filepath.FromSlash(path)))
	}
	w.settle()
}

func (w *walk) note(format string, args ...any) {
	const mostNotesPerStep = 10
	if w.log = append(w.log, fmt.Sprintf(format, args...)); len(w.log) > mostNotesPerStep*(*walkSteps+1) {
		w.fatalf("the page goes round in circles")
	}
}

// oneOf returns the zero value if there is nothing to choose from.
func oneOf[T any](w *walk, all []T) (chosen T) {
	if len(all) == 0 {
		return chosen
	}
	return all[w.random.IntN(len(all))]
}

// A spot is a point at which the mouse would hit an element.
type spot struct {
	At   point  `json:"at"`
	Node string `json:"node"` // of the card that it is in
	Text string `json:"text"`
}

// spotOf chooses one of the elements that match and that nothing covers.
func (w *walk) spotOf(selector string) (chosen spot, found bool) {
	spots := eval[[]spot](w.page, `[...document.querySelectorAll(%s)].flatMap((e) => {
		const box = e.getBoundingClientRect();
		const at = {x: box.x + Math.min(box.width / 2, 60), y: box.y + box.height / 2};
		const text = e.dataset.port ?? e.dataset.end ?? e.ariaLabel ?? e.closest("[data-field]")?.dataset.field ?? e.textContent;
		return e.contains(document.elementFromPoint(at.x, at.y)) ? [{at, text, node: e.closest("[data-node]")?.dataset.node ?? ""}] : [];
	})`, selector)
	return oneOf(w, spots), len(spots) > 0
}

// anywhere returns a point of the canvas that is not so near its sides as to pan it.
func (w *walk) anywhere() point {
	return w.canvasAt(0.1+0.8*w.random.Float64(), 0.12+0.76*w.random.Float64())
}

// freshWord is a number, since that suits a name, a string and an integer alike.
func (w *walk) freshWord() string { return fmt.Sprint(100_000 + w.random.IntN(900_000)) }
