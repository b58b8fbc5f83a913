package certs

import (
	"bytes"
	"cmp"
	"encoding/json"
	"io"
	"net/http"
	"time"
)

const (
	retries       = 3
	retryPause    = 200 * time.Millisecond
	longestAnswer = 1 << 20
	// badNonce is routine: the client signs the request again.
	badNonce = "urn:ietf:params:acme:error:badNonce"
)

// retrySoonOrNever does not sit out a rate limit, which lasts hours. autocert starts afresh at
// a visit after a minute, or within an hour for a renewal.
func retrySoonOrNever(try int, _ *http.Request, response *http.Response) time.Duration {
	if try > retries || response.StatusCode == http.StatusTooManyRequests {
		return 0
	}
	return time.Duration(try) * retryPause
}

// watchedTransport reports each failure in a conversation with the authority.
type watchedTransport struct {
	http.RoundTripper
	failed func(reason string)
}

func (t watchedTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := t.RoundTripper.RoundTrip(request)
	var body []byte
	if err == nil {
		body, err = io.ReadAll(io.LimitReader(response.Body, longestAnswer))
		_ = response.Body.Close()
	}
	if err != nil {
		t.failed("no answer from " + request.URL.Host + ": " + err.Error())
		return nil, err
	}
	response.Body = io.NopCloser(bytes.NewReader(body))
	if reason := refusalIn(response, body); reason != "" {
		t.failed(reason)
	}
	return response, nil
}

// refusalIn finds the problem in an error, a failed order or a failed challenge (RFC 8555, 6.7 and 7.1).
func refusalIn(response *http.Response, body []byte) string {
	type problem struct{ Type, Detail string }
	if response.StatusCode >= http.StatusBadRequest {
		var refusal problem
		_ = json.Unmarshal(body, &refusal) // a proxy's page has only its status
		if refusal.Type == badNonce {
			return ""
		}
		return cmp.Or(refusal.Detail, refusal.Type, "the authority answered "+response.Status)
	}
	var state struct {
		Error      problem
		Challenges []struct{ Error problem }
	}
	_ = json.Unmarshal(body, &state) // a certificate is not JSON
	for _, challenge := range state.Challenges {
		state.Error = cmp.Or(challenge.Error, state.Error)
	}
	return cmp.Or(state.Error.Detail, state.Error.Type)
}
