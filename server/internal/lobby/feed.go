package lobby

import (
	"bytes"
	"context"
	"encoding/json"
	"hash/maphash"
	"slices"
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

func (f *feed) read(ctx context.Context, re json.RawMessage) (message []byte, digest uint64, err error) {
	rows, err := f.store.Lobby(ctx, shown)
	if err != nil {
		return nil, 0, err
	}
	// The listings are stored as JSON, and encoding them again would double the cost.
	listed := bytes.Join(slices.DeleteFunc(rows, func(row []byte) bool { return !json.Valid(row) }), []byte(","))
	head := table.Encode(protocol.Header{Type: protocol.TypeLobby, Re: re})
	return slices.Concat(head[:len(head)-1], []byte(`,"tables":[`), listed, []byte("]}")), maphash.Bytes(digestSeed, listed), nil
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
