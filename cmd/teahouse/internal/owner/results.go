package owner

import (
	"context"
	"io"
	"net/http"
	"strings"
)

// Results writes every result of a running house as CSV.
func (c Client) Results(ctx context.Context, to io.Writer) error {
	response, err := c.send(ctx, http.MethodGet, "results.csv", nil)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if !strings.HasPrefix(response.Header.Get("Content-Type"), "text/csv") {
		return c.notAHouse(response)
	}
	_, err = io.Copy(to, response.Body)
	return err
}
