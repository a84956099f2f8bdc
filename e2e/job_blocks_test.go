package e2e

import "testing"

const blocks = "toscanvas.serverless."

func TestThePluginsServiceShowsItsFunctionsAndTurnsIntoBlocks(t *testing.T) {
	h := hands{page: blankPage(t)}
	h.visit(shared.site.URL + "/app/#example=order-stacks")
	h.waitForText(cardOf("api"), "place ← POST /orders")
	h.selectNode("api")
	h.push(".form-recipe button", "Turn into blocks")
	h.waitText(blocks + "Service")
	h.checkInside("place", "api")
	h.waitGone(".card-problems")
}
