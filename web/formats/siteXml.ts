// Properties as Hadoop's own files have them, such as `mapred-site.xml`.

export function looksLikeSiteXml(text: string): boolean {
  return /<(property|configuration)[\s>]/.test(text);
}

/** Reads a whole file or some `<property>` elements of one. `undefined` if the XML is not well-formed. */
export function propertiesOfSiteXml(text: string): [name: string, value: string][] | undefined {
  // The declarations may stand only at a document's start, and loose properties need a root.
  const xml = `<pasted>${text.replace(/<\?xml.*?\?>|<!DOCTYPE[^>]*>/gs, "")}</pasted>`;
  const document = new DOMParser().parseFromString(xml, "application/xml");
  if (document.querySelector("parsererror")) return undefined;
  return [...document.querySelectorAll("property")].map((property) => {
    const part = (name: string) =>
      property.querySelector(name)?.textContent ?? property.getAttribute(name) ?? "";
    // Hadoop trims a name, and keeps a value as it is.
    return [part("name").trim(), part("value")];
  });
}
