// Package backups takes a house's backups on a schedule, and keeps the newest few.
package backups

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"sync/atomic"
	"time"

	"go.uber.org/zap"

	"teahouse/protocol"
)

// pause is the wait after the start, when players are coming back, and after a failure.
const pause = time.Minute

// Rotation is a folder of automatic backups.
type Rotation struct {
	Dir string
	// Name begins each file's name. Files named otherwise are left alone.
	Name  string
	Every time.Duration
	Keep  int
	// Write makes one backup.
	Write func(ctx context.Context, file string) error
	Log   *zap.Logger

	failure atomic.Pointer[string]
}

// backup files are ordered by a serial number, because a laptop with no internet may have any date.
type backup struct {
	path   string
	serial int
	taken  time.Time
}

// Run takes backups until the context ends. It counts from the newest file, so a house that is
// never open for a whole interval still gets them.
func (r *Rotation) Run(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(min(pause, r.Every)):
		}
		if age := time.Since(r.Status().Latest); 0 <= age && age < r.Every {
			continue
		}
		failure, err := "", r.take(ctx)
		if ctx.Err() != nil {
			return
		}
		if err != nil {
			failure = err.Error()
			r.Log.Error("the automatic backup failed", zap.Error(err))
		}
		r.failure.Store(&failure)
	}
}

// Status may be called at any time.
func (r *Rotation) Status() protocol.BackupStatus {
	status := protocol.BackupStatus{Dir: r.Dir}
	if existing := r.list(); len(existing) > 0 {
		status.Latest = existing[len(existing)-1].taken
	}
	if failure := r.failure.Load(); failure != nil {
		status.Failure = *failure
	}
	return status
}

// take removes old backups only once the new one is safe.
func (r *Rotation) take(ctx context.Context) error {
	if err := os.MkdirAll(r.Dir, 0o700); err != nil {
		return err
	}
	existing, serial, now := r.list(), 1, time.Now()
	if len(existing) > 0 {
		serial = existing[len(existing)-1].serial + 1
	}
	file := filepath.Join(r.Dir, fmt.Sprintf("%s-%05d-%s.db", r.Name, serial, now.Format("2006-01-02-1504")))
	if err := r.Write(ctx, file); err != nil {
		return err
	}
	r.Log.Info("backup taken", zap.String("file", file))
	// A network disk's clock may differ from ours, which would make the next one due at once.
	err := os.Chtimes(file, now, now)
	for _, old := range existing[:max(0, len(existing)+1-r.Keep)] {
		err = errors.Join(err, os.Remove(old.path))
	}
	return err
}

// list returns the backups, the oldest first.
func (r *Rotation) list() []backup {
	pattern := regexp.MustCompile(`^` + regexp.QuoteMeta(r.Name) + `-(\d{5,9})-\d{4}-\d\d-\d\d-\d{4}\.db$`)
	entries, _ := os.ReadDir(r.Dir)
	var found []backup
	for _, entry := range entries {
		match := pattern.FindStringSubmatch(entry.Name())
		if info, err := entry.Info(); match != nil && err == nil {
			serial, _ := strconv.Atoi(match[1])
			found = append(found, backup{filepath.Join(r.Dir, entry.Name()), serial, info.ModTime()})
		}
	}
	slices.SortFunc(found, func(a, b backup) int { return cmp.Compare(a.serial, b.serial) })
	return found
}
