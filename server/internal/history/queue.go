package history

import (
	"context"
	"slices"
	"sync"

	"teahouse/engine"
	"teahouse/server/internal/refusal"
)

// longestQueue bounds the reviews that wait on one node.
const longestQueue = 256

var manyWaiting = refusal.RateLimited(engine.Wording{Key: "limit.review_queue", Text: "many reviews are waiting just now; try again in a minute"})

// queue runs reviews one by one, so that the first is soon done however many are asked for.
type queue struct {
	mu sync.Mutex
	// places has a channel for each review, the running one first, which is nudged when it moves up.
	places []chan struct{}
}

// wait returns at the front of the queue, and reports on the way how many are ahead. Leave must follow.
func (q *queue) wait(ctx context.Context, report func(ahead int)) (leave func(), err error) {
	place := make(chan struct{}, 1)
	q.mu.Lock()
	full := len(q.places) >= longestQueue
	if !full {
		q.places = append(q.places, place)
	}
	q.mu.Unlock()
	if full {
		return nil, manyWaiting.With()
	}
	for ahead := q.ahead(place); ahead > 0; ahead = q.ahead(place) {
		report(ahead)
		select {
		case <-place:
		case <-ctx.Done():
			q.leave(place)
			return nil, ctx.Err()
		}
	}
	return func() { q.leave(place) }, nil
}

func (q *queue) ahead(place chan struct{}) int {
	q.mu.Lock()
	defer q.mu.Unlock()
	return slices.Index(q.places, place)
}

func (q *queue) leave(place chan struct{}) {
	q.mu.Lock()
	defer q.mu.Unlock()
	at := slices.Index(q.places, place)
	q.places = slices.Delete(q.places, at, at+1)
	for _, behind := range q.places[at:] {
		select {
		case behind <- struct{}{}:
		default:
		}
	}
}
