package table

import (
	"slices"

	"teahouse/engine"
	"teahouse/protocol"
	"teahouse/server/internal/cluster"
	"teahouse/server/internal/feature"
	"teahouse/server/internal/refusal"
	"teahouse/server/internal/text"
)

var (
	badSaying   = refusal.BadRequest(engine.Wording{Key: "table.bad_saying", Text: "say either a text or one of the ready phrases"})
	notWatching = refusal.NotAllowed(engine.Wording{Key: "table.not_watching", Text: "join or watch the table first"})
)

// phrases is the ready phrases, which each reader sees in their own language.
func phrases() []engine.Phrase {
	return []engine.Phrase{
		engine.Wording{Key: "say.hello", Text: "Hello!"}.With(),
		engine.Wording{Key: "say.good_luck", Text: "Good luck!"}.With(),
		engine.Wording{Key: "say.well_played", Text: "Well played!"}.With(),
		engine.Wording{Key: "say.thanks", Text: "Thank you!"}.With(),
		engine.Wording{Key: "say.your_turn", Text: "It's your turn."}.With(),
		engine.Wording{Key: "say.one_moment", Text: "One moment, please."}.With(),
		engine.Wording{Key: "say.tea", Text: "More tea?"}.With(),
		engine.Wording{Key: "say.again", Text: "One more hand?"}.With(),
	}
}

func (t *Table) say(j *job, request *protocol.Say) error {
	if !slices.Contains(t.viewers, j.viewer) {
		return notWatching.With()
	}
	words, err := wordsOf(request)
	if err != nil {
		return err
	}
	speaker := j.viewer.Player()
	seat := t.SeatOf(speaker.ID)
	chat := feature.Encode(protocol.Chat{
		Header: protocol.Header{Type: protocol.TypeChat}, Table: t.tenure.Code,
		Seat: seatOrNull(seat), Name: speaker.Name, Text: words, Phrase: request.Phrase,
	})
	// A watcher could otherwise advise a player in mid-hand.
	watchersOnly := seat == engine.Nobody && t.playing()
	for _, viewer := range t.viewers {
		if !watchersOnly || t.SeatOf(viewer.Player().ID) == engine.Nobody {
			viewer.Send(chat, cluster.NoSeq)
		}
	}
	return j.ok()
}

func wordsOf(request *protocol.Say) (string, error) {
	if request.Phrase == "" {
		return text.Required("text", request.Text, text.MaxChat)
	}
	for _, phrase := range phrases() {
		if phrase.Key == request.Phrase && request.Text == "" {
			return phrase.Text, nil
		}
	}
	return "", badSaying.With()
}
