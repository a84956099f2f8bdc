package store

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"time"
)

const (
	deployments = "deployments"
	instances   = "instances"  // by deployment
	executions  = "executions" // by deployment
	events      = "events"     // by deployment and execution
	secrets     = "secrets"
	blueprints  = "blueprints"
	contents    = "contents"
	consents    = "consents"
)

// ordinal is a key that sorts as its number does.
func ordinal(number int) string { return fmt.Sprintf("%010d", number) }

// Deployment returns a deployment, or nil.
func (tx Tx) Deployment(id string) (*Deployment, error) { return find[Deployment](tx, deployments, id) }

// Deployments returns all deployments, by id.
func (tx Tx) Deployments() ([]Deployment, error) { return list[Deployment](tx, "", 0, deployments) }

// PutDeployment saves a deployment.
func (tx Tx) PutDeployment(d Deployment) error { return tx.put(d, deployments, d.ID) }

// DeleteDeployment removes a deployment with its instances, executions and logs.
func (tx Tx) DeleteDeployment(id string) error {
	return errors.Join(tx.delete(deployments, id), tx.delete(instances, id), tx.delete(executions, id), tx.delete(events, id), tx.DropUnusedContent())
}

// Instances returns the instances of a deployment, by id.
func (tx Tx) Instances(deployment string) ([]Instance, error) {
	return list[Instance](tx, "", 0, instances, deployment)
}

// PutInstance saves an instance. Many are saved fastest in the order of their ids.
func (tx Tx) PutInstance(deployment string, i Instance) error {
	return tx.put(i, instances, deployment, i.ID)
}

// DeleteInstance removes an instance.
func (tx Tx) DeleteInstance(deployment, id string) error { return tx.delete(instances, deployment, id) }

// Executions returns the executions of a deployment, oldest first.
func (tx Tx) Executions(deployment string) ([]Execution, error) {
	return list[Execution](tx, "", 0, executions, deployment)
}

// PutExecution saves an execution, and adds events to its log.
func (tx Tx) PutExecution(deployment string, x Execution, added ...Event) error {
	for _, event := range added {
		if err := tx.put(event, events, deployment, ordinal(x.Number), ordinal(event.Number)); err != nil {
			return err
		}
	}
	return tx.put(x, executions, deployment, ordinal(x.Number))
}

// Events returns up to limit events of an execution, after the one with a number. A limit of 0 is none.
func (tx Tx) Events(deployment string, execution, after, limit int) ([]Event, error) {
	return list[Event](tx, ordinal(after+1), limit, events, deployment, ordinal(execution))
}

// Secret returns a secret, or nil.
func (tx Tx) Secret(name string) (*Secret, error) { return find[Secret](tx, secrets, name) }

// Secrets returns all secrets, by name.
func (tx Tx) Secrets() ([]Secret, error) { return list[Secret](tx, "", 0, secrets) }

// PutSecret saves a secret.
func (tx Tx) PutSecret(s Secret) error { return tx.put(s, secrets, s.Name) }

// DeleteSecret removes a secret.
func (tx Tx) DeleteSecret(name string) error { return tx.delete(secrets, name) }

// Blueprint returns a named blueprint, or nil.
func (tx Tx) Blueprint(id string) (*Blueprint, error) { return find[Blueprint](tx, blueprints, id) }

// PutBlueprint saves a named blueprint.
func (tx Tx) PutBlueprint(b Blueprint) error { return tx.put(b, blueprints, b.ID) }

// DeleteBlueprint removes a named blueprint. Its deployments keep their content.
func (tx Tx) DeleteBlueprint(id string) error {
	return errors.Join(tx.delete(blueprints, id), tx.DropUnusedContent())
}

// Hash identifies content: it changes with any byte or name of any file.
func (c *Content) Hash() string {
	hash := sha256.New()
	_ = json.NewEncoder(hash).Encode(c) // text and bytes always encode, with keys sorted
	return fmt.Sprintf("sha256:%x", hash.Sum(nil))
}

// Content returns the content with a hash.
func (tx Tx) Content(hash string) (*Content, error) {
	content, err := find[Content](tx, contents, hash)
	if content == nil && err == nil {
		err = fmt.Errorf("the store has lost the blueprint %s", hash)
	}
	return content, err
}

// PutContent saves content under its hash.
func (tx Tx) PutContent(hash string, c *Content) error { return tx.put(c, contents, hash) }

// DropUnusedContent removes the content that no deployment or blueprint has.
func (tx Tx) DropUnusedContent() error {
	used := map[string]bool{}
	for _, table := range []string{deployments, blueprints} {
		users, err := list[struct{ Content string }](tx, "", 0, table)
		if err != nil {
			return err
		}
		for _, user := range users {
			used[user.Content] = true
		}
	}
	var unused []string
	if bucket := tx.bucket(contents); bucket != nil {
		cursor := bucket.Cursor()
		for hash, _ := cursor.First(); hash != nil; hash, _ = cursor.Next() {
			if !used[string(hash)] {
				unused = append(unused, string(hash))
			}
		}
	}
	for _, hash := range unused {
		if err := tx.delete(contents, hash); err != nil {
			return err
		}
	}
	return nil
}

// HasConsent reports whether the user has consented to the content with a hash.
func (tx Tx) HasConsent(hash string) (bool, error) { return tx.get(new(time.Time), consents, hash) }

// PutConsent records consent to the content with a hash.
func (tx Tx) PutConsent(hash string, when time.Time) error { return tx.put(when, consents, hash) }
