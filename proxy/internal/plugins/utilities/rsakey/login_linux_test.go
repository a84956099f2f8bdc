package rsakey_test

import (
	"fmt"
	"testing"

	"github.com/toscanvas/toscanvas/proxy/internal/plugins/utilities/internal/fixture"
	"github.com/toscanvas/toscanvas/proxy/internal/proxytest"
)

func TestTheKeyLogsIn(t *testing.T) {
	s := fixture.StartSSH(t)
	h := proxytest.New(t, fixture.Blueprint(fmt.Sprintf(`
node_templates:
  key:
    type: cloudify.keys.nodes.RSAKey
    properties: {resource_config: {key_name: login}}
  box:
    type: cloudify.nodes.terminal.Raw
    properties: {terminal_auth: {ip: 127.0.0.1, port: %s, user: %s}}
    relationships: [{type: cloudify.relationships.depends_on, target: key}]
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          inputs:
            terminal_auth: {password: %s}
            calls: [{action: {concat: ["echo ", {get_attribute: [key, public_key_export]}, " >authorized_keys"]}}]
        start:
          inputs:
            terminal_auth: {key_content: {get_secret: login_private}}
            calls: [{action: echo $USER, save_to: user}]
`, s.Port, fixture.SSHUser, fixture.SSHPassword)))
	h.MustRun("install")
	fixture.Equal(t, h.Runtime("box").Get("user"), `"`+fixture.SSHUser+`"`)
}
