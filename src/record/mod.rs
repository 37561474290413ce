//! Games as text, as links and as Abstract Play JSON.
