package store

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/dustin/go-humanize"
)

// Reserve is the space that a backup leaves free, so that play can go on.
const Reserve = 256 << 20

// freeSpace is a variable so that a test can be short of room.
var freeSpace = freeBytes

// FreeSpace is the bytes left on a SQLite file's disk. It is not known for Postgres.
func (s *Store) FreeSpace() (free uint64, known bool) {
	if s.Shared() {
		return 0, false
	}
	free, err := freeSpace(filepath.Dir(s.path))
	return free, err == nil
}

// checkRoom refuses a copy that would leave its disk nearly full. A small house needs only as much again.
func checkRoom(draft string, size uint64) error {
	needed := size + min(Reserve, 4*size)
	if free, err := freeSpace(filepath.Dir(draft)); err == nil && free < needed {
		return fmt.Errorf("the disk has %s free, and a copy needs %s with room left for play: delete old backups, or choose another disk",
			humanize.IBytes(free), humanize.IBytes(needed))
	}
	return nil
}

func fileSize(path string) (size uint64, err error) {
	info, err := os.Stat(path)
	if err != nil {
		return 0, err
	}
	if log, err := os.Stat(path + "-wal"); err == nil {
		size = uint64(log.Size())
	}
	return size + uint64(info.Size()), nil
}

func (s *Store) postgresSize(ctx context.Context) (size uint64, err error) {
	err = s.One(ctx, `SELECT pg_database_size(current_database())`, nil, &size)
	return size, err
}
