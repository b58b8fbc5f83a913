package think

import (
	"context"
	"fmt"
	"testing"
	"testing/synctest"
	"time"
)

func TestAPersonGoesBeforeBotsAndLeisureAfterThemButNotForEver(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool, began := &Pool{slots: 1, free: 1}, time.Now()
		done := make(chan string, 8)
		think := func(ctx context.Context, name string, urgency Urgency) {
			go func() {
				if pool.Run(ctx, urgency, func() { time.Sleep(100 * time.Millisecond) }) == nil {
					done <- fmt.Sprint(name, " at ", time.Since(began))
				}
			}()
			synctest.Wait()
		}
		gone, leave := context.WithCancel(t.Context())
		think(t.Context(), "first bot", Bot)
		think(gone, "a bot whose table closed", Bot)
		think(t.Context(), "second bot", Bot)
		think(t.Context(), "hint", Person)
		leave()
		for range 3 {
			_ = pool.Yield(t.Context())
			synctest.Wait()
			done <- fmt.Sprint("review at ", time.Since(began))
		}
		for _, want := range []string{"first bot at 100ms", "hint at 200ms", "review at 250ms", "second bot at 300ms", "review at 300ms", "review at 300ms"} {
			if got := <-done; got != want {
				t.Errorf("got %s, want %s", got, want)
			}
		}
	})
}
