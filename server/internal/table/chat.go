package table

import (
	"slices"

	"teahouse/engine"
	"teahouse/protocol"
	"teahouse/server/internal/text"
)

// Phrases is the ready phrases, which each reader sees in their own language.
func Phrases() []engine.Phrase {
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
		return notWatching.with()
	}
	words, err := wordsOf(request)
	if err != nil {
		return err
	}
	speaker := j.viewer.Person()
	seat := t.seatOf(speaker.ID)
	chat := Encode(protocol.Chat{
		Header: protocol.Header{Type: protocol.TypeChat}, Table: t.tenure.Code,
		Seat: seatOrNull(seat), Name: speaker.Name, Text: words, Phrase: request.Phrase,
	})
	// A watcher could otherwise advise a player in mid-hand.
	watchersOnly := seat == engine.Nobody && t.playing()
	for _, viewer := range t.viewers {
		if !watchersOnly || t.seatOf(viewer.Person().ID) == engine.Nobody {
			viewer.Send(chat, NoSeq)
		}
	}
	j.ok()
	return nil
}

func wordsOf(request *protocol.Say) (string, error) {
	if request.Phrase == "" {
		return text.Required("text", request.Text, text.MaxChat)
	}
	for _, phrase := range Phrases() {
		if phrase.Key == request.Phrase && request.Text == "" {
			return phrase.Text, nil
		}
	}
	return "", badSaying.with()
}
