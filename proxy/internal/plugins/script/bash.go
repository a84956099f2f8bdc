package script

import (
	"context"
	"os"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/proxy/internal/child"
	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
)

// bashWrapper reads the script $0 into its own shell, so that it can write what the script
// exported to $0.exports. It writes at the script's end too, as the script may replace the trap.
const bashWrapper = `
toscanvas_save() {
	{ set +eux; } 2>/dev/null
	local IFS=$'\n' toscanvas_name
	for toscanvas_name in $(compgen -e); do printf '%s=%s\0' "$toscanvas_name" "${!toscanvas_name}"; done >| "$0.exports"
}
trap toscanvas_save EXIT
. "$0"
{ toscanvas_status=$?; set +x; } 2>/dev/null
toscanvas_save
exit $toscanvas_status`

func runBash(ctx context.Context, op *plugin.Operation, command child.Command, file string) (*model.Value, error) {
	command.Args = []string{"-c", bashWrapper, file}
	if _, err := op.Exec(ctx, command); err != nil {
		return nil, err
	}
	exports, _ := os.ReadFile(file + ".exports") // a script that ends in exec leaves none
	outputs := model.NewMap()
	for variable := range strings.SplitSeq(string(exports), "\x00") {
		// What was inherited is no output, and may be the user's credentials.
		if name, value, ok := strings.Cut(variable, "="); ok && (value != os.Getenv(name) || value == "") {
			outputs.Fields = append(outputs.Fields, model.Field{Name: name, Value: model.NewString(value)})
		}
	}
	return outputs, nil
}
