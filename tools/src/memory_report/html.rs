//! The report as one self-contained page, which draws itself from the JSON form.

/// The script puts the data's strings only into text nodes. Without a `<`, none can end the element that holds them.
pub(super) fn render(json: &str) -> String {
    let (style, page) = (include_str!("page/style.css"), include_str!("page/body.html"));
    let (charts, script) = (include_str!("page/charts.js"), include_str!("page/page.js"));
    let data = json.replace('<', "\\u003c");
    format!(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>Memory report</title>\n<style>\n{style}</style>\n{page}\
         <script type=\"application/json\" id=\"data\">{data}</script>\n<script>\n{charts}{script}</script>\n</html>\n"
    )
}
