package backups

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/zap"
)

func newRotation(t *testing.T) *Rotation {
	return &Rotation{
		Dir: t.TempDir(), Name: "house", Every: time.Hour, Keep: 3, Log: zap.NewNop(),
		House: func() string { return "ours" },
		Write: func(_ context.Context, file string) error { return os.WriteFile(file, nil, 0o600) },
	}
}

func (r *Rotation) runFor(span time.Duration) {
	ctx, stop := context.WithTimeout(context.Background(), span)
	defer stop()
	r.Run(ctx)
}

func (r *Rotation) expect(t *testing.T, want ...int) {
	t.Helper()
	var got []int
	for _, b := range r.listOf("ours") {
		got = append(got, b.serial)
	}
	if !slices.Equal(got, want) {
		t.Errorf("the folder holds backups %v, want %v", got, want)
	}
}

func (r *Rotation) plant(t *testing.T, name string) string {
	t.Helper()
	file := filepath.Join(r.Dir, name)
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	return file
}

func TestOnlyTheNewestAreKeptAndOtherFilesAreLeftAlone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRotation(t)
		others := []string{
			r.plant(t, "house-by-hand.db"), r.plant(t, "house-2-00001-2020-01-01-0000-ours.db"),
			r.plant(t, "house-00001-2000-01-01-0000-theirs.db"), r.plant(t, "house-00002-2000-01-01-0000.db"),
		}
		r.runFor(4*time.Hour + 30*time.Minute)
		r.expect(t, 5, 6, 7)
		for _, file := range others {
			if _, err := os.Stat(file); err != nil {
				t.Error(err)
			}
		}
	})
}

func TestRestartsNeitherSkipNorHastenABackup(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRotation(t)
		for range 7 {
			r.runFor(10*time.Minute + time.Second)
		}
		r.expect(t, 1, 2)
	})
}

func TestAClockSetBackDoesNotStopBackupsOrDeleteTheNewest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRotation(t)
		r.Keep = 1
		r.plant(t, "house-00007-2026-01-01-0000-ours.db") // the test's clock says 2000
		r.runFor(10 * time.Minute)
		r.expect(t, 7, 8)
	})
}

func TestAFailureDeletesNothingAndIsShownUntilItPasses(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRotation(t)
		r.Keep = 1
		r.runFor(10 * time.Minute)
		write := r.Write
		r.Write = func(context.Context, string) error { return errors.New("disk full") }
		r.runFor(2 * time.Hour)
		r.expect(t, 1)
		if got := r.Status().Failure; got != "disk full" {
			t.Errorf("the failure is %q", got)
		}
		r.Write = write
		r.runFor(2 * pause)
		r.expect(t, 2)
		if got := r.Status().Failure; got != "" {
			t.Errorf("the failure is still %q", got)
		}
	})
}

func TestDailyWeeklyAndMonthlyBackupsOutliveTheNewest(t *testing.T) {
	var kept []backup
	began := time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)
	for hour := range 2 * 365 * 24 {
		kept = append(kept, backup{path: strconv.Itoa(hour), named: began.Add(time.Duration(hour) * time.Hour)})
		old := unwanted(slices.Clone(kept), 3)
		kept = slices.DeleteFunc(kept, func(b backup) bool { return slices.Contains(old, b) })
	}
	var dates []string
	for _, b := range kept {
		dates = append(dates, b.named.Format("01-02"))
	}
	want := "01-31 02-28 03-31 04-30 05-31 06-30 07-31 08-31 09-30 10-31 11-30 12-05 12-12 12-19 " +
		"12-25 12-26 12-27 12-28 12-29 12-30 12-31 12-31 12-31"
	if got := strings.Join(dates, " "); got != want {
		t.Errorf("after two years there are backups of %s", got)
	}
}
