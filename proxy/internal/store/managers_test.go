package store

import (
	"encoding/json"
	"errors"
	"os"
	"reflect"
	"strings"
	"testing"
)

func TestAManagerOfFormat1Opens(t *testing.T) {
	var golden struct{ Manager, Bookmark json.RawMessage }
	data, err := os.ReadFile("testdata/manager-v1.json")
	if err := errors.Join(err, json.Unmarshal(data, &golden)); err != nil {
		t.Fatal(err)
	}
	var m *Manager
	var mark *Bookmark
	if err := open(t, t.TempDir()).Update(func(tx Tx) (err error) {
		if err := errors.Join(tx.put(golden.Manager, "managers", "prod"), tx.put(golden.Bookmark, "bookmarks", "prod", "shop")); err != nil {
			return err
		}
		if m, err = tx.Manager("prod"); err == nil {
			mark, err = tx.Bookmark("prod", "shop")
		}
		return err
	}); err != nil {
		t.Fatal(err)
	}
	want := &Manager{Version: 1, Name: "prod", URL: "https://manager.example.com", Tenant: "shops", User: "ada", Credential: []byte("example"), CA: "-----BEGIN CERTIFICATE-----\n"}
	if !reflect.DeepEqual(m, want) || !reflect.DeepEqual(mark, &Bookmark{Request: "5f1c", Previous: "first", Execution: "second", Shown: 12}) {
		t.Errorf("got %+v and %+v", m, mark)
	}
}

func TestAManagerOfANewerFormatIsRefused(t *testing.T) {
	err := open(t, t.TempDir()).Update(func(tx Tx) error {
		errPut := tx.put(Manager{Version: managerVersion + 1}, managers, "prod")
		_, err := tx.Manager("prod")
		return errors.Join(errPut, err)
	})
	if err == nil || !strings.Contains(err.Error(), "update toscanvas") {
		t.Errorf("got %v", err)
	}
}
