// Package owner is the HTTP API behind the owner's page and `teahouse admin`, and a client for it.
package owner

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"net/http"
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"go.uber.org/zap"

	"teahouse/cmd/teahouse/internal/backups"
	"teahouse/cmd/teahouse/internal/lan"
	"teahouse/engine"
	"teahouse/internal/peer"
	"teahouse/protocol"
	"teahouse/server"
)

// Prefix begins every path of the API.
const Prefix = "/owner/api/"

const (
	backupType     = "application/vnd.sqlite3"
	largestRequest = 16 << 10
	// downloadTime replaces the server's write timeout while a backup is made and sent.
	downloadTime = time.Hour
)

var (
	errWrongSecret    = protocol.Refuse(protocol.CodeUnauthorized, engine.Phrase{Text: "that is not the owner's secret"})
	errTooManyGuesses = protocol.Refuse(protocol.CodeRateLimited, engine.Phrase{Text: "too many wrong secrets: wait a minute"})
	errOff            = protocol.Refuse(protocol.CodeNotAllowed, engine.Phrase{Text: "this house has no owner's secret: start it with --owner-secret-file"})
)

var statusOf = map[string]int{
	protocol.CodeUnauthorized: http.StatusUnauthorized,
	protocol.CodeRateLimited:  http.StatusTooManyRequests,
	protocol.CodeNoSuchTable:  http.StatusNotFound,
	protocol.CodeNotFound:     http.StatusNotFound,
	protocol.CodeUnavailable:  http.StatusServiceUnavailable,
}

// Status is all that the owner sees.
type Status struct {
	Version string         `json:"version"`
	House   protocol.House `json:"house"`
	Address lan.Address    `json:"address"`
	// Backups is absent if automatic backups are off.
	Backups *backups.Status `json:"backups,omitempty"`
	server.Overview
}

// Settings changes only what it names. An empty string clears a setting.
type Settings struct {
	Name     *string           `json:"name,omitempty"`
	Notice   *string           `json:"notice,omitempty"`
	Language *string           `json:"language,omitempty"`
	Rules    map[string]string `json:"rules,omitempty"`
}

// API is one node's door for the owner.
type API struct {
	Server   *server.Server
	Database string
	Sign     *lan.Sign
	// Backups is nil if automatic backups are off.
	Backups        *backups.Rotation
	Version        string
	Log            *zap.Logger
	TrustedProxies []netip.Prefix

	changing sync.Mutex
}

// Handler serves the paths under Prefix to whoever shows the secret, wherever they are. The secret
// travels in a header and never a cookie, so no other site's page can act with it.
func (a *API) Handler(secret string) http.Handler {
	mux := http.NewServeMux()
	route := func(method, path string, serve func(http.ResponseWriter, *http.Request) error) {
		mux.HandleFunc(method+" "+Prefix+path, func(w http.ResponseWriter, r *http.Request) {
			if err := serve(w, r); err != nil {
				a.refuse(w, err)
			}
		})
	}
	route(http.MethodGet, "status", a.status)
	route(http.MethodGet, "backup", a.backup)
	route(http.MethodPatch, "house", a.act(a.changeHouse))
	route(http.MethodDelete, "former-address", a.act(func(*http.Request) error { a.Sign.Acknowledge(); return nil }))
	route(http.MethodDelete, "tables/{code}", a.act(func(r *http.Request) error { return a.Server.CloseTable(r.Context(), r.PathValue("code")) }))
	route(http.MethodPut, "bans/{player}", a.act(func(r *http.Request) error { return a.Server.Ban(r.Context(), r.PathValue("player"), true) }))
	route(http.MethodDelete, "bans/{player}", a.act(func(r *http.Request) error { return a.Server.Ban(r.Context(), r.PathValue("player"), false) }))

	guard := newGuard(secret)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		shown, _ := strings.CutPrefix(r.Header.Get("Authorization"), "Bearer ")
		if err := guard.admit(peer.Address(r, a.TrustedProxies), shown); err != nil {
			w.Header().Set("WWW-Authenticate", "Bearer")
			a.refuse(w, err)
			return
		}
		r.Body = http.MaxBytesReader(w, r.Body, largestRequest)
		mux.ServeHTTP(w, r)
	})
}

// Off answers for a house that has no owner's secret.
func Off(w http.ResponseWriter, _ *http.Request) { reply(w, http.StatusForbidden, errOff) }

// act answers a change with the status that follows it.
func (a *API) act(change func(*http.Request) error) func(http.ResponseWriter, *http.Request) error {
	return func(w http.ResponseWriter, r *http.Request) error {
		if err := change(r); err != nil {
			return err
		}
		a.Log.Info("the owner made a change", zap.String("request", r.Pattern))
		return a.status(w, r)
	}
}

func (a *API) status(w http.ResponseWriter, r *http.Request) error {
	overview, err := a.Server.Overview(r.Context())
	if err != nil {
		return err
	}
	status := Status{Version: a.Version, House: a.Server.House(), Address: a.Sign.Address(), Overview: overview}
	if a.Backups != nil {
		status.Backups = new(a.Backups.Status())
	}
	reply(w, http.StatusOK, status)
	return nil
}

func (a *API) changeHouse(r *http.Request) error {
	var settings Settings
	decoder := json.NewDecoder(r.Body)
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&settings); err != nil {
		return protocol.Refuse(protocol.CodeBadRequest, engine.Phrase{Text: "the settings cannot be read: " + err.Error()})
	}
	return a.Change(r.Context(), settings)
}

// Change applies settings, and sends the house to everyone who is connected.
func (a *API) Change(ctx context.Context, settings Settings) error {
	a.changing.Lock()
	defer a.changing.Unlock()
	house := a.Server.House()
	for field, value := range map[*string]*string{&house.Name: settings.Name, &house.Notice: settings.Notice, &house.Language: settings.Language} {
		if value != nil {
			*field = *value
		}
	}
	rules := map[string]string{}
	maps.Copy(rules, house.Rules)
	maps.Copy(rules, settings.Rules)
	maps.DeleteFunc(rules, func(_, name string) bool { return name == "" })
	house.Rules = rules
	return a.Server.SetHouse(ctx, house)
}

func (a *API) backup(w http.ResponseWriter, r *http.Request) error {
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(downloadTime))
	dir, err := os.MkdirTemp("", "teahouse-backup-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	name := BackupName()
	if err := server.Backup(r.Context(), a.Database, filepath.Join(dir, name)); err != nil {
		return err
	}
	file, err := os.Open(filepath.Join(dir, name))
	if err != nil {
		return err
	}
	defer file.Close()
	a.Log.Info("the owner is downloading a backup")
	w.Header().Set("Content-Type", backupType)
	w.Header().Set("Content-Disposition", `attachment; filename="`+name+`"`)
	// Every request makes a new file, so a part of this one cannot continue an earlier download.
	r.Header.Del("Range")
	http.ServeContent(w, r, name, time.Time{}, file)
	return nil
}

// BackupName is the name of a backup that is downloaded now.
func BackupName() string { return time.Now().Format("teahouse-backup-2006-01-02-150405.db") }

func (a *API) refuse(w http.ResponseWriter, err error) {
	refusal, ok := errors.AsType[*protocol.Error](err)
	if !ok {
		a.Log.Error("the owner's request failed", zap.Error(err))
		refusal = protocol.Refuse(protocol.CodeUnavailable, engine.Phrase{Text: err.Error()})
	}
	status, ok := statusOf[refusal.Code]
	if !ok {
		status = http.StatusBadRequest
	}
	reply(w, status, refusal)
}

func reply(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // fails only if the caller has gone
}
