package e2e

import (
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/internal/corpus"
)

const dcaeVersion = "tosca_simple_yaml_1_0_0"

func TestJobDCAEFlow(t *testing.T) {
	h := hands{page: newPage(t)}
	h.startEmpty("flow", dcaeVersion)
	checkDCAEPalette(h)
	addComponents(h)
	hostComponents(h)
	wireStreams(h)
	refuseAFeed(h)
	fillTopic(h)
	exportFlow(h)
}

// ONAP's own file repeats a key, which the built-in catalog does not.
func TestJobDCAEFlowLoadsTheOriginalCatalog(t *testing.T) {
	original := corpus.Path(t, "catalogs", "dcae-types.yaml")
	h := hands{page: newPage(t)}
	h.openPaths(h.writeFile("flow.yaml", "tosca_definitions_version: "+dcaeVersion+"\nimports:\n  - dcae: dcae-types.yaml\ntopology_template:\n  node_templates: {}\n"), original)
	h.waitGone(hasErrors)
	h.addNode("events", "tosca.dcae.nodes.dmaap.topic")
}

func checkDCAEPalette(h hands) {
	h.waitFor(isValid)
	h.waitForText(".side-heading", "DCAE design types")
	h.paletteRow("dcae.nodes.Topic")
	h.waitForText(".side-heading", "DCAE deployment types")
}

func addComponents(h hands) {
	for _, app := range []string{"collector", "analytics"} {
		h.addNode(app, "tosca.dcae.nodes.dockerApp")
		h.fill("service_component_type", app)
		h.fill("location_id", "lab1")
		h.fill("image", "example/"+app+":1.0")
		h.expectIn("the text", h.text(), "service_component_type: "+app+"\n", "image: example/"+app+":1.0\n")
	}
	h.addNode("events", "tosca.dcae.nodes.dmaap.topic")
}

func hostComponents(h hands) {
	h.waitFor(portOf("collector", "req:host") + "[data-state=unmet]")
	h.waitFor(portOf("events", "req:composition") + "[data-state=unmet]")
	h.selectNode("collector")
	h.push(".field-fix", "all")
	h.waitText("type: dcae.nodes.composition.virtual")
	h.expectIn("the text", h.text(), "type: tosca.dcae.nodes.dockerHost")
	h.waitGone("[data-port][data-state=unmet]")
	h.arrange()
}

func wireStreams(h hands) {
	for _, stream := range [][3]string{{"collector", "Publish", "publish_events"}, {"analytics", "Subscribe", "subscribe_to_events"}} {
		requirement := "stream_" + strings.ToLower(stream[1]) + "_0:"
		h.drag(portOf(stream[0], "req:stream"), headerOf("events"))
		h.waitForText("[role=menuitem]", "Publish")
		h.waitForText("[role=menuitem]", "Subscribe")
		h.clickText("[role=menuitem]", stream[1])
		h.waitText(requirement + " events")
		h.expectIn("the text", h.text(), "derived_from: tosca.dcae.nodes.dockerApp",
			requirement+"\n          capability: dcae.capabilities.dmmap.topic\n          relationship: dcae.relationships."+stream[2])
		h.arrange()
	}
	if h.boxOf("collector").Right > h.boxOf("events").Left || h.boxOf("events").Right > h.boxOf("analytics").Left {
		h.fatalf("the flow does not read left to right")
	}
}

func refuseAFeed(h hands) {
	before := h.text()
	h.addNode("files", "tosca.dcae.nodes.dmaap.feed")
	h.dragBetween(h.centre(portOf("collector", "req:stream_publish_0"), ""), h.centre(headerOf("files"), ""), func() {
		h.waitFor(cardOf("files") + "[data-fit=no]")
		h.waitForText(".gesture-outcome", "topic")
	})
	h.selectNode("files")
	h.press("Delete")
	h.waitWholeText(before)
	h.arrange()
}

func fillTopic(h hands) {
	h.selectNode("events")
	if missing := h.count(`[data-section="Properties"] [data-missing]`); missing != 6 {
		h.fatalf("%d properties of the topic are required, not 6", missing)
	}
	h.fill("events/properties/topic_name", "ves-events")
	h.reach(controlOf("events/properties/node_name"), "")
	h.clickText(`.options [role="option"]`, "events")
	h.waitText("node_name: events")
	h.push(".field-fix", "Make inputs of all 4")
	for _, name := range []string{"aaf_username", "aaf_password", "location", "client_role"} {
		h.waitText(name + ": { get_input: ")
	}
}

func exportFlow(h hands) {
	h.click("[data-export-menu]")
	h.clickText(".menu-item", "Cloudify blueprint")
	h.waitForText("[data-export-note]", "renamed to docker_host_host")
	h.waitForText("[data-export-note]", "folded away")
	h.press("Escape")
	_, data := h.export("Cloudify blueprint")

	nodes := h.reopened(unzip(h.t, data)).Nodes
	if nodes.Len() != 4 || nodes.Get("events").Type.Name != "dcae.nodes.Topic" || nodes.Get("docker_host_host").Type.Name != "dcae.nodes.SelectedDockerHost" {
		h.fatalf("the blueprint has the nodes %v", nodes.Names())
	}
	for _, stream := range [][3]string{{"collector", "streams_publishes", "publish_events"}, {"analytics", "streams_subscribes", "subscribe_to_events"}} {
		app := nodes.Get(stream[0])
		h.expectIn(app.Name, app.Type.Name, "dcae.nodes.DockerContainerForComponentsUsingDmaap")
		h.expectIn(stream[1], app.Properties.Get(stream[1]).String(), `"name":"events"`, `"type":"message_router"`)
		var links string
		for _, link := range app.Links {
			links += link.TypeName() + " " + link.TargetName + "\n"
		}
		h.expectIn("the relationships", links, "dcae.relationships.component_contained_in docker_host_host\n", "dcae.relationships."+stream[2]+" events\n")
	}
	h.openPaths(h.writeFile("flow.zip", string(data)))
	h.waitFor(cardOf("docker_host_host"))
	h.waitGone(hasErrors)
}
