package remote

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/proxy/internal/cloudify"
	"github.com/toscanvas/toscanvas/proxy/internal/engine"
)

// deploy uploads the blueprint of a new deployment, and makes the deployment.
func (m *Manager) deploy(ctx context.Context, p *prepared) error {
	blueprint, err := m.upload(ctx, p)
	if err != nil {
		return fmt.Errorf("the blueprint was not uploaded: %w", err)
	}
	p.tell("Creating the deployment %s", p.Deployment)
	if err = m.create(ctx, p, blueprint); err == nil {
		return nil
	}
	if cloudify.HasCode(err, cloudify.UnknownSecret) || strings.Contains(err.Error(), "Required secrets") {
		err = fmt.Errorf("%w; set each missing secret with %s", err, m.command("secrets set NAME"))
	}
	return fmt.Errorf("the deployment was not created: %w", err)
}

// upload returns the id of a blueprint on the manager that has the parcel's files. It never replaces or removes one that is in use.
func (m *Manager) upload(ctx context.Context, p *prepared) (string, error) {
	const mostIDs = 5
	archive, err := p.parcel.Zip()
	if err != nil {
		return "", err
	}
	stem, id := strings.TrimSuffix(p.plan.Blueprint, p.parcel.suffix()), p.plan.Blueprint
	for n := 2; n <= mostIDs+1; n++ {
		if isOurs, err := m.uploadAs(ctx, p, id, archive); isOurs || err != nil {
			return id, err
		}
		p.tell("The name %s is in use for another blueprint", id)
		id = fmt.Sprintf("%s-%d%s", stem, n, p.parcel.suffix())
	}
	return "", engine.Faultf("%s and the next names are all in use on %s; remove those blueprints there, or rename the main file", p.plan.Blueprint, m.Name)
}

// uploadAs reports false if the id belongs to a blueprint with other files.
func (m *Manager) uploadAs(ctx context.Context, p *prepared, id string, archive []byte) (isOurs bool, _ error) {
	var sendErr error
	for tries := 0; ; tries++ {
		// It may be there from an earlier run, from a colleague, or from a try whose answer was lost.
		blueprint, err := m.awaitBlueprint(ctx, id)
		isAccepted := tries > 0 && sendErr == nil
		switch {
		case err != nil && (isAccepted || !cloudify.IsWithheld(err)):
			return false, err
		case isAccepted && blueprint.IsUploaded():
			return true, nil
		case isAccepted:
			return false, engine.Faultf("the manager found it %s: %s", m.client.Text(strings.ReplaceAll(blueprint.State, "_", " ")), m.client.Text(string(blueprint.Error)))
		case blueprint.IsUploaded():
			differing, err := m.differences(ctx, p.parcel, id)
			if len(differing) == 0 {
				p.tell("The manager has these files already, as %s", id)
			}
			return len(differing) == 0, err
		case cloudify.HasStatus(sendErr, http.StatusConflict):
			return false, nil // by a blueprint that this user cannot see
		case tries == mostTries:
			return false, sendErr
		}
		p.tell("Uploading the blueprint as %s", id)
		sendErr = m.client.Upload(ctx, id, p.parcel.entry, archive)
		if sendErr != nil && !cloudify.IsLost(sendErr) && !cloudify.HasStatus(sendErr, http.StatusConflict) {
			return false, sendErr
		}
	}
}

// awaitBlueprint returns a blueprint once its upload has ended, in either way.
func (m *Manager) awaitBlueprint(ctx context.Context, id string) (blueprint cloudify.Blueprint, err error) {
	err = m.await(ctx, "parsing the blueprint "+id, func() (_ bool, err error) {
		blueprint, err = m.client.Blueprint(ctx, id)
		return blueprint.IsUploaded() || blueprint.HasFailed(), err
	})
	return blueprint, err
}

func (m *Manager) create(ctx context.Context, p *prepared, blueprint string) error {
	deployment, err := m.requestDeployment(ctx, p, blueprint)
	if err != nil || deployment.Creation == "" {
		return err
	}
	var creation cloudify.Execution
	err = m.await(ctx, "creating the deployment", func() (_ bool, err error) {
		creation, err = m.client.Execution(ctx, string(deployment.Creation))
		return creation.HasEnded(), err
	})
	if err != nil || creation.Status == cloudify.Terminated {
		return unlessWithheld(err) // the manager starts no workflow until it is done
	}
	// What is left has no instances, and would only block the name for the next try.
	reason := engine.Faultf("%s", m.client.Text(withoutTraceback(cmp.Or(string(creation.Error), creation.Status))))
	return errors.Join(reason, m.Delete(ctx, p.Deployment, false))
}

func (m *Manager) requestDeployment(ctx context.Context, p *prepared, blueprint string) (*cloudify.Deployment, error) {
	for tries := 1; ; tries++ {
		created, err := m.client.CreateDeployment(ctx, p.Deployment, blueprint, p.inputs)
		isInUse := cloudify.HasStatus(err, http.StatusConflict)
		switch {
		case isInUse && tries == 1:
			return nil, engine.Faultf("the name %q is in use on %s; choose another (%w)", p.Deployment, m.Name, err)
		case !isInUse && !cloudify.IsLost(err):
			return &created, err
		}
		var found *cloudify.Deployment
		if err := m.patiently(ctx, func() (err error) {
			found, err = m.findDeployment(ctx, p.Deployment)
			return err
		}); err != nil {
			return nil, err
		}
		if found != nil && slices.Contains([]string{blueprint, ""}, found.Blueprint) {
			return found, nil
		}
		if tries == mostTries {
			return nil, err
		}
	}
}

// withoutTraceback returns the reason from a Python traceback, and any other text whole.
func withoutTraceback(text string) string {
	text = strings.TrimSpace(text)
	if !strings.HasPrefix(text, "Traceback ") {
		return text
	}
	// The frames are indented, and the reason is all that follows the last of them.
	lines := strings.Split(text, "\n")
	for i, line := range slices.Backward(lines) {
		if strings.HasPrefix(line, "  File ") {
			reason := slices.IndexFunc(lines[i:], func(line string) bool { return !strings.HasPrefix(line, " ") })
			return strings.Join(lines[i+max(reason, 0):], "\n")
		}
	}
	return text
}
