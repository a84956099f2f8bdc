package diff_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/diff"
)

// maskedWords returns all that the masked report says of two versions, in which ¤ stands for two texts.
func maskedWords(t *testing.T, text, old, current string) string {
	t.Helper()
	const head = "tosca_definitions_version: cloudify_dsl_1_5\nimports: [cloudify/types/types.yaml]\n"
	if !strings.HasPrefix(text, "tosca") {
		text = head + text
	}
	before, after := analyze(t, strings.ReplaceAll(text, "¤", old)), analyze(t, strings.ReplaceAll(text, "¤", current))
	report, words := diff.Compare(before, after).Masked(before, after), ""
	for _, change := range report.Changes {
		words += fmt.Sprintln(change.Name, change.Path, dsl.FormatInline(change.Old), dsl.FormatInline(change.New))
	}
	for _, d := range append(report.NewProblems, report.FixedProblems...) {
		words += fmt.Sprintln(d.Message, d.Hint)
	}
	return words
}

func withProperties(properties string) string {
	return "node_templates:\n  a:\n    type: cloudify.nodes.Compute\n    properties:\n      agent_config: " + properties + "\n"
}

func TestMaskedHidesCredentials(t *testing.T) {
	for _, text := range []string{
		withProperties("{password: ¤}"),
		withProperties("{password: '$¤'}"),
		withProperties("{password: {concat: [a, ¤]}}"),
		withProperties("{DB_PASS: ¤}"),
		withProperties("{credentials: {key: ¤}}"),
		withProperties("{users: [{name: me, apiKey: ¤}]}"),
		withProperties("{env: [{name: API_TOKEN, value: ¤}]}"),
		withProperties("{headers: {Authorization: Token ¤}}"),
		withProperties("{url: 'postgres://me:¤@db/shop'}"),
		withProperties("{url: 'https://¤@example.com/repo.git'}"),
		withProperties("{url: 'https://example.com/hook?a=1&token=¤'}"),
		withProperties("{run: 'mysql --password ¤'}"),
		withProperties(`{script: "cd /\nexport SECRET=¤\n"}`),
		withProperties(`{pem: "-----BEGIN RSA PRIVATE KEY-----\n¤\n"}`),
		withProperties("{id: ghp_0123456789abcdefghij¤}"),
		withProperties("{password: longer¤, note: 'log in with longer¤'}"),
		"dsl_definitions: {x: &x ¤}\n" + withProperties("{password: *x, copy: *x}"),
		"inputs: {db_password: {type: string, default: ¤}}\n",
		"inputs: {db_password: {type: integer, default: ¤}}\n",
		"inputs: {login: {hidden: true, default: ¤}}\n",
		"inputs: {word: {default: ¤}}\n" + withProperties("{password: {get_input: word}}"),
		"outputs: {token: {value: ¤}}\n",
		"tosca_definitions_version: cloudify_dsl_1_5\nimports: ['https://me:¤@example.com/types.yaml']\n",
		"tosca_definitions_version: tosca_simple_yaml_1_3\ntopology_template:\n  node_templates:\n    a: {type: DBMS, properties: {root_password: ¤}}\n",
	} {
		if words := maskedWords(t, text, "qq1", "qq2"); strings.Contains(words, "qq") || !strings.Contains(words, "(hidden)") {
			t.Errorf("of\n%s\nit says\n%s", text, words)
		}
	}
}

func TestMaskedKeepsWhatIsNoCredential(t *testing.T) {
	for _, text := range []string{
		withProperties("{user: ¤, password: fixed}"),
		withProperties("{password: {get_secret: ¤}}"),
		withProperties("{password_length: ¤}"),
		withProperties("{url: 'https://example.com/¤'}"),
		"inputs: {db_password: {description: ¤}}\n",
		"node_templates: {token: {type: cloudify.nodes.Compute, properties: {ip: ¤}}}\n",
	} {
		if words := maskedWords(t, text, "qq1", "qq2"); !strings.Contains(words, "qq1") || !strings.Contains(words, "qq2") {
			t.Errorf("of\n%s\nit says\n%s", text, words)
		}
	}
}
