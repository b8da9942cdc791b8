"""HL7 and DICOM, whose patient fields are never taken."""
