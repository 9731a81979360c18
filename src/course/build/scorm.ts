// A lesson's offline file as a SCORM 1.2 package.
import { strToU8, zipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { escapeHtml } from '../../base/html.ts';
import { inPackage } from '../../cli/paths.ts';

export interface ScormLesson {
  slug: string;
  title: string;
  language: string;
  /** What its score is a share of. */
  goals: string[];
}

const manifestOf = ({
  slug,
  title,
  language,
}: ScormLesson): string => `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="stampede-${language}-${escapeHtml(slug)}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${escapeHtml(title)}</title>
      <item identifier="lesson" identifierref="files"><title>${escapeHtml(title)}</title></item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="files" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/><file href="sco.js"/><file href="lesson.html"/>
    </resource>
  </resources>
</manifest>
`;

const pageOf = ({ title, language, goals }: ScormLesson): string => `<!doctype html>
<html lang="${language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)}</title>
<iframe title="${escapeHtml(title)}" data-goals="${escapeHtml(JSON.stringify(goals))}" allow="fullscreen; clipboard-write"
  style="position:fixed;inset:0;width:100%;height:100%;border:0"></iframe>
<script src="sco.js"></script>
</html>
`;

export function scormPackageOf(lesson: ScormLesson, html: string): Uint8Array {
  const files = {
    'imsmanifest.xml': strToU8(manifestOf(lesson)),
    'index.html': strToU8(pageOf(lesson)),
    'sco.js': readFileSync(inPackage('templates/scorm/sco.js')),
    'lesson.html': strToU8(html),
  };
  // A fixed date, so that the same source gives the same file.
  return zipSync(files, { mtime: new Date(2000, 0) });
}
