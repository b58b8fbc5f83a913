package player

import (
	"context"
	"crypto/rand"
	"errors"
	"slices"
	"time"

	"teahouse/engine"
	"teahouse/protocol"
	"teahouse/server/internal/feature"
	"teahouse/server/internal/refusal"
	"teahouse/server/internal/store"
)

const (
	maxLabel = 64
	// maxDevices is passed by signing out the one that was seen longest ago.
	maxDevices = 20
	// seenWithin is how stale a device's time may be, which spares a write at each reconnection.
	seenWithin = time.Hour
)

var noSuchDevice = refusal.NotFound(engine.Wording{Key: "regulars.unknown_device", Text: "that device is already signed out"})

// deviceOf names a token by the start of its hash, which signs nobody in.
func deviceOf(tokenHash string) string { return tokenHash[:16] }

func addDevice(tx *store.Tx, player, tokenHash, label string) {
	tx.Exec(`INSERT INTO devices (token_hash, player, label, seen_at) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`,
		tokenHash, player, label, time.Now().UnixMilli())
}

func removeDevice(tx *store.Tx, player, tokenHash string) {
	tx.Exec(`DELETE FROM devices WHERE token_hash = $1`, tokenHash)
	tx.Exec(`UPDATE players SET token_hash = $3 WHERE id = $1 AND token_hash = $2`, player, tokenHash, hashToken(rand.Text()))
}

func tokensOf(tx *store.Tx, player string) []string {
	return store.ListIn(tx, store.Only[string], `SELECT token_hash FROM devices WHERE player = $1 ORDER BY seen_at DESC, token_hash`, player)
}

func (p *players) signDeviceIn(player, token, label string) error {
	var stale []string
	err := p.Store.Write(func(tx *store.Tx) error {
		if !feature.HoldPlayer(tx, player) {
			return banned.With()
		}
		stale = tokensOf(tx, player)
		stale = stale[min(len(stale), maxDevices-1):]
		for _, hash := range stale {
			removeDevice(tx, player, hash)
		}
		addDevice(tx, player, hashToken(token), label)
		return nil
	})
	for _, hash := range stale {
		if err == nil {
			err = p.expelDevice(player, deviceOf(hash))
		}
	}
	return err
}

func (p *players) expelDevice(player, device string) error {
	return p.Sockets.Expel(player, device, protocol.CloseSignedOut, "this device has been signed out")
}

func (p *players) devices(call feature.Call, _ *protocol.AskDevices) error {
	devices, err := store.List(call.Context(), p.Store, func(d *protocol.Device) []any { return []any{&d.Device, &d.Name, &d.SeenAt} },
		`SELECT token_hash, label, seen_at FROM devices WHERE player = $1 ORDER BY seen_at DESC, token_hash`, call.Player().ID)
	if err != nil {
		return err
	}
	for i := range devices {
		devices[i].Device = deviceOf(devices[i].Device)
		devices[i].This = devices[i].Device == call.Session().Device
	}
	return call.Reply(protocol.TypeDevices, &protocol.Devices{Devices: devices})
}

func (p *players) signOut(call feature.Call, request *protocol.SignOut) error {
	player := call.Player().ID
	err := p.Store.Write(func(tx *store.Tx) error {
		hashes := tokensOf(tx, player)
		at := slices.IndexFunc(hashes, func(hash string) bool { return deviceOf(hash) == request.Device })
		if at < 0 {
			return noSuchDevice.With()
		}
		removeDevice(tx, player, hashes[at])
		return nil
	})
	if err != nil {
		return err
	}
	return errors.Join(p.devices(call, nil), p.expelDevice(player, request.Device))
}

// sweepDevices deletes those of players whom a node of the first release has forgotten.
func (p *players) sweepDevices(ctx context.Context) error {
	return p.Store.Sweep(ctx, func(tx *store.Tx, player string) { tx.Exec(`DELETE FROM devices WHERE player = $1`, player) },
		`SELECT player FROM devices WHERE NOT EXISTS (SELECT 1 FROM players WHERE id = player) LIMIT $1`)
}
