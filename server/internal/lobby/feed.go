package lobby

import (
	"context"
	"encoding/json"
	"hash/maphash"
	"sync"

	"teahouse/protocol"
	"teahouse/server/internal/store"
	"teahouse/server/internal/table"
)

// shown bounds the list, so that its cost does not grow with the house.
const shown = 50

// Reader is a connection that follows the lobby. Push must not block.
type Reader interface{ Push(message []byte) }

// feed sends the list to its readers when it has changed.
type feed struct {
	store *store.Store

	mu sync.Mutex
	// readers holds the digest of what each was last sent.
	readers map[Reader]uint64
}

var digestSeed = maphash.MakeSeed()

// list is protocol.Lobby, with the listings left as the store has them.
type list struct {
	protocol.Header
	Tables []json.RawMessage `json:"tables"`
}

func (f *feed) read(ctx context.Context, re json.RawMessage) (message []byte, digest uint64, err error) {
	rows, err := f.store.Lobby(ctx, shown)
	if err != nil {
		return nil, 0, err
	}
	listed := list{Header: protocol.Header{Type: protocol.TypeLobby, Re: re}, Tables: make([]json.RawMessage, 0, len(rows))}
	var hash maphash.Hash
	hash.SetSeed(digestSeed)
	for _, row := range rows {
		if json.Valid(row) {
			listed.Tables = append(listed.Tables, row)
			_, _ = hash.Write(row)
		}
	}
	return table.Encode(listed), hash.Sum64(), nil
}

// Ask answers a reader, and starts or stops its following.
func (f *feed) Ask(ctx context.Context, reader Reader, re json.RawMessage, follow bool) error {
	message, digest, err := f.read(ctx, re)
	if err != nil {
		return err
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	delete(f.readers, reader)
	if follow {
		f.readers[reader] = digest
	}
	reader.Push(message)
	return nil
}

// Unfollow forgets a reader.
func (f *feed) Unfollow(reader Reader) {
	f.mu.Lock()
	defer f.mu.Unlock()
	delete(f.readers, reader)
}

// Refresh reads the list once for all its readers, if it has any.
func (f *feed) Refresh(ctx context.Context) error {
	f.mu.Lock()
	unread := len(f.readers) == 0
	f.mu.Unlock()
	if unread {
		return nil
	}
	message, digest, err := f.read(ctx, nil)
	if err != nil {
		return err
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	for reader, sent := range f.readers {
		if sent != digest {
			f.readers[reader] = digest
			reader.Push(message)
		}
	}
	return nil
}
